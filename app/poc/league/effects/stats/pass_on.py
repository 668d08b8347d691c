"""Hands the user's raised stats to whoever replaces it."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import STAGEABLE


class PassOn(Instant, frozen=True, tag="pass-on"):
    def matters(self, moment: Moment) -> bool:
        return max(moment.me.stages.values()) > 0

    def apply(self, moment: Moment) -> None:
        newcomer = moment.referee.leads[moment.me.side]
        for stat in STAGEABLE:
            if (stage := moment.me.stages[stat]) > 0:
                moment.referee.shift_stage(newcomer, stat, stage, "boost")

    def sentence(self, words: Wording) -> str:
        return words.tr("the newcomer inherits its raised stats")
