"""Gives back a share of the hit that the user has just taken."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Undo(Instant, frozen=True, tag="undo"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.hit.taken > 0

    def apply(self, moment: Moment) -> None:
        moment.referee.heal(moment.me, moment.hit.taken * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr("it undoes {share}% of that hit", share=self.amount)
