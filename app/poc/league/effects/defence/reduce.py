"""Takes a share off the hit that is coming at the user."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment, Per
from app.poc.league.effects.wording import Wording


class Reduce(Instant, frozen=True, tag="reduce"):
    amount: int
    per: Per | None = None

    def matters(self, moment: Moment) -> bool:
        return moment.hit.damage > 0 and moment.scaled(self.amount, self.per) > 0

    def apply(self, moment: Moment) -> None:
        share = min(100, moment.scaled(self.amount, self.per))
        moment.hit.damage = moment.hit.damage * (100 - share) // 100

    def sentence(self, words: Wording) -> str:
        if self.amount == 100:
            return words.tr("it takes no damage")
        return words.per(words.tr("it takes {share}% less", share=self.amount), self.per)
