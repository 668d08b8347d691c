"""Turns the foe on itself."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Convert(Instant, frozen=True, tag="convert"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0 and moment.referee.standing(moment.me.side)

    def apply(self, moment: Moment) -> None:
        jab = moment.referee.jab(moment.foe, moment.foe)
        moment.referee.hurt(moment.foe, jab * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "its foe attacks itself, at {share}% of its basic attack", share=self.amount
        )
