"""Catches a hit and returns it."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class ThrowBack(Instant, frozen=True, tag="throw-back"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.hit.damage > 0

    def apply(self, moment: Moment) -> None:
        caught, moment.hit.damage = moment.hit.damage, 0
        moment.referee.hurt(moment.foe, caught * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr("it catches the hit and throws {share}% of it back", share=self.amount)
