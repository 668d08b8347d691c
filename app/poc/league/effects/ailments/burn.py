"""Takes a share of full HP as each turn ends."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Burn(Lasting, frozen=True, tag="burn"):
    helps = False
    survives_switch = burns = True
    also_tells = ("burning",)

    def on_turn_end(self, moment: Moment) -> None:
        moment.referee.hurt(moment.me, moment.me.share(self.amount), "burning")

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} burns for {share}% HP a turn for {count} turn|"
            "{who} burns for {share}% HP a turn for {count} turns",
            who=words.who(self.target),
            share=self.amount,
            count=self.turns,
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Loses {share}% of full HP after each turn that it leads. Turns left: {turns}.",
            share=self.amount,
            turns=self.turns,
        )
        return tr("Burn {turns}", turns=self.turns), meaning

    def worth(self, bearer: Actor) -> float:
        return -0.7 * self.amount * self.turns / 100

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        if fact.kind == "burn":
            return News(tr("{name} starts to burn.", name=fact.name), tr("Burning"))
        line = tr("{name} burns for {amount}.", name=fact.name, amount=fact.amount)
        return News(line, f"−{fact.amount}")
