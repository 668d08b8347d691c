"""Raises every stat of the user at once."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import STAGEABLE


class LevelUp(Instant, frozen=True, tag="level-up"):
    amount: int  # stages

    def matters(self, moment: Moment) -> bool:
        return any(moment.referee.can_shift(moment.me, stat, 1) for stat in STAGEABLE)

    def apply(self, moment: Moment) -> None:
        for stat in STAGEABLE:
            moment.referee.shift_stage(moment.me, stat, self.amount, "boost")

    def sentence(self, words: Wording) -> str:
        return words.tr("it gains {share}% ATK, DEF and SPD", share=words.stages(self.amount))
