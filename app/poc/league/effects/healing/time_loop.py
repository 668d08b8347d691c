"""Sends the user back to an earlier self."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class TimeLoop(Instant, frozen=True, tag="time-loop"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return 0 < moment.me.hp < moment.me.share(self.amount)

    def apply(self, moment: Moment) -> None:
        me = moment.me
        me.waits = (0,) * len(me.waits)
        moment.referee.heal(me, me.share(self.amount) - me.hp)

    def sentence(self, words: Wording) -> str:
        return words.tr("it loops back to {share}% HP with every move ready", share=self.amount)
