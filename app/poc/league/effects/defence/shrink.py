"""Spends the user's raised stats in place of HP."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import STAGEABLE


class Shrink(Instant, frozen=True, tag="shrink"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.hit.damage > 0 and max(moment.me.stages.values()) > 0

    def apply(self, moment: Moment) -> None:
        moment.hit.damage = moment.hit.damage * (100 - self.amount) // 100
        for stat in STAGEABLE:
            if (stage := moment.me.stages[stat]) > 0:
                moment.referee.shift_stage(moment.me, stat, -stage, "weaken")

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "it shrinks back, losing its raised stats to take {share}% less", share=self.amount
        )
