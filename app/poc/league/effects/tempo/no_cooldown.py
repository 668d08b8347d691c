"""Lets the move that was just made be made again."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class NoCooldown(Instant, frozen=True, tag="no-cooldown"):
    def matters(self, moment: Moment) -> bool:
        return moment.hit.cooldown > 0

    def apply(self, moment: Moment) -> None:
        moment.hit.cooldown = 0

    def sentence(self, words: Wording) -> str:
        return words.tr("that move needs no cooldown")
