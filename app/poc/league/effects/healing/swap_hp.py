"""Evens the score with a foe that is ahead."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class SwapHp(Instant, frozen=True, tag="swap-hp"):
    amount: int  # the most that changes hands

    def matters(self, moment: Moment) -> bool:
        return self._gap(moment) > 0

    def apply(self, moment: Moment) -> None:
        gap = self._gap(moment)
        moment.referee.hurt(moment.foe, moment.foe.share(gap))
        moment.referee.heal(moment.me, moment.me.share(gap))

    def _gap(self, moment: Moment) -> int:
        me, foe = moment.me, moment.foe
        return min(self.amount, 100 * foe.hp // foe.full_hp - 100 * me.hp // me.full_hp)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "it trades HP bars with a healthier foe, by up to {share}%", share=self.amount
        )
