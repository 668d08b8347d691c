"""Goes off when its turns run out, unless its bearer has been switched out."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Bomb(Lasting, frozen=True, tag="bomb"):
    helps = False

    def on_turn_end(self, moment: Moment) -> None:
        if self.turns == 1:
            moment.referee.hurt(moment.me, moment.me.share(self.amount))

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} gets a bomb that takes {share}% HP if it stays in for {count} turn|"
            "{who} gets a bomb that takes {share}% HP if it stays in for {count} turns",
            who=words.who(self.target),
            share=self.amount,
            count=self.turns,
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Loses {share}% of full HP when the count runs out. Switching out defuses it.",
            share=self.amount,
        )
        return tr("Bomb {turns}", turns=self.turns), meaning

    def worth(self, bearer: Actor) -> float:
        return -0.6 * self.amount / 100

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("A bomb is planted on {name}.", name=fact.name), tr("Bomb"))
