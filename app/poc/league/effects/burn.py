"""Takes a share of the foe's full HP as each turn ends."""

from app.core.wording import Translate
from app.poc.league.effect import Affected, Lasting, Moment, News, Wording


class Burn(Lasting, frozen=True, tag="burn"):
    helps = False
    survives_switch = True
    also_tells = ("burning",)

    def on_turn_end(self, moment: Moment) -> None:
        moment.referee.hurt(moment.me, moment.me.full_hp * self.amount // 100, "burning")

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Loses {share}% of full HP after each turn that it leads. Turns left: {turns}.",
            share=self.amount,
            turns=self.turns,
        )
        return tr("Burn {turns}", turns=self.turns), meaning

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "Foe loses {share}% for {count} turn|Foe loses {share}% for {count} turns",
            share=self.amount,
            count=self.turns,
        )

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        if fact.kind == "burn":
            return News(tr("{name} starts to burn.", name=fact.name), tr("Burning"))
        line = tr("{name} burns for {amount}.", name=fact.name, amount=fact.amount)
        return News(line, f"−{fact.amount}")
