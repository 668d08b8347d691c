"""Sends back a share of the hit that the user has just taken."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Reflect(Instant, frozen=True, tag="reflect"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0 and moment.hit.damage > 0

    def apply(self, moment: Moment) -> None:
        moment.referee.hurt(moment.foe, moment.hit.damage * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr("it sends back {share}% of the damage", share=self.amount)
