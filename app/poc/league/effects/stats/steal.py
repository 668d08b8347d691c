"""Takes the foe's raised stats for the user."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import STAGEABLE


class Steal(Instant, frozen=True, tag="steal"):
    def matters(self, moment: Moment) -> bool:
        return max(moment.foe.stages.values()) > 0

    def apply(self, moment: Moment) -> None:
        for stat in STAGEABLE:
            if (stage := moment.foe.stages[stat]) > 0:
                moment.referee.shift_stage(moment.foe, stat, -stage, "weaken")
                moment.referee.shift_stage(moment.me, stat, stage, "boost")

    def sentence(self, words: Wording) -> str:
        return words.tr("it steals its foe's raised stats")
