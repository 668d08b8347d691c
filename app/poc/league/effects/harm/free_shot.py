"""Attacks out of turn."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class FreeShot(Instant, frozen=True, tag="free-shot"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0 and moment.referee.standing(moment.me.side)

    def apply(self, moment: Moment) -> None:
        jab = moment.referee.jab(moment.me, moment.foe)
        moment.referee.hurt(moment.foe, jab * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr("it takes a free shot, at {share}% of its basic attack", share=self.amount)
