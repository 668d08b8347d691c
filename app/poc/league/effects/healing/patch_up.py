"""Heals more, the more HP the user has lost."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class PatchUp(Instant, frozen=True, tag="patch-up"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return 0 < moment.me.hp < moment.me.full_hp

    def apply(self, moment: Moment) -> None:
        me = moment.me
        moment.referee.heal(me, (me.full_hp - me.hp) * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr("it heals {share}% of the HP that it is missing", share=self.amount)
