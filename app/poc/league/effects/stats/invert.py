"""Turns the user's lowered stats into raised ones."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import STAGEABLE


class Invert(Instant, frozen=True, tag="invert"):
    def matters(self, moment: Moment) -> bool:
        return min(moment.me.stages.values()) < 0

    def apply(self, moment: Moment) -> None:
        for stat in STAGEABLE:
            if (stage := moment.me.stages[stat]) < 0:
                moment.referee.shift_stage(moment.me, stat, -2 * stage, "boost")

    def sentence(self, words: Wording) -> str:
        return words.tr("it turns its lowered stats into raised ones")
