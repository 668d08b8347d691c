"""Tops the user's shield up to a level, and no further."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import Status


class Recharge(Instant, frozen=True, tag="recharge"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.me.amount_of("shield") < moment.me.share(self.amount)

    def apply(self, moment: Moment) -> None:
        me = moment.me
        me.give(Status("shield", me.share(self.amount), 0))
        moment.referee.tell(me, "shield", me.share(self.amount))

    def sentence(self, words: Wording) -> str:
        return words.tr("it recharges its shield to {share}% HP", share=self.amount)
