"""Leaves the user standing."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Endure(Instant, frozen=True, tag="endure"):
    def matters(self, moment: Moment) -> bool:
        return moment.hit.damage >= moment.me.hp

    def apply(self, moment: Moment) -> None:
        moment.hit.damage = min(moment.hit.damage, moment.me.hp + moment.me.amount_of("shield") - 1)

    def sentence(self, words: Wording) -> str:
        return words.tr("it hangs on")
