"""Leaves the strength of a hit to a die."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class D20(Instant, frozen=True, tag="d20"):
    amount: int  # for each pip

    def apply(self, moment: Moment) -> None:
        rolled = moment.referee.roll(20)
        moment.referee.tell(moment.me, self.kind, rolled)
        moment.hit.damage = moment.hit.damage * (100 + rolled * self.amount) // 100

    def sentence(self, words: Wording) -> str:
        return words.tr("it rolls a d20 and deals {share}% more for each pip", share=self.amount)

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        line = tr("{name} rolls {amount}.", name=fact.name, amount=fact.amount)
        return News(line, f"d20: {fact.amount}")
