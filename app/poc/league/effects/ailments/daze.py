"""Makes its bearer's attacks miss more often."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import TYPICAL_HIT, Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Daze(Lasting, frozen=True, tag="daze"):
    helps = False

    def before_move(self, moment: Moment) -> None:
        if moment.hit.role != "status":
            moment.hit.accuracy = moment.hit.accuracy * (100 - self.amount) // 100

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} loses {share}% of its accuracy for {count} turn|"
            "{who} loses {share}% of its accuracy for {count} turns",
            who=words.who(self.target),
            share=self.amount,
            count=self.turns,
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Its attacks lose {share}% of their accuracy. Turns left: {turns}.",
            share=self.amount,
            turns=self.turns,
        )
        return tr("Dazed {turns}", turns=self.turns), meaning

    def worth(self, bearer: Actor) -> float:
        return -0.7 * TYPICAL_HIT * self.amount * self.turns / 100

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} is dazed.", name=fact.name), tr("Dazed"))
