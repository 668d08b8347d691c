"""Follows a hit with a weaker one."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Echo(Instant, frozen=True, tag="echo"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0 and moment.hit.damage > 0

    def apply(self, moment: Moment) -> None:
        moment.referee.hurt(moment.foe, moment.hit.damage * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr("it strikes again for {share}% of the damage", share=self.amount)
