"""Makes the user's hit harder."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment, Per
from app.poc.league.effects.wording import Wording


class Amplify(Instant, frozen=True, tag="amplify"):
    amount: int
    per: Per | None = None

    def matters(self, moment: Moment) -> bool:
        return moment.scaled(self.amount, self.per) > 0

    def apply(self, moment: Moment) -> None:
        moment.hit.damage = moment.hit.damage * (100 + moment.scaled(self.amount, self.per)) // 100

    def sentence(self, words: Wording) -> str:
        return words.per(words.tr("it deals {share}% more", share=self.amount), self.per)
