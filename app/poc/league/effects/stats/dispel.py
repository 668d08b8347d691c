"""Takes away the foe's raised stats."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import STAGEABLE


class Dispel(Instant, frozen=True, tag="dispel"):
    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0 and max(moment.foe.stages.values()) > 0

    def apply(self, moment: Moment) -> None:
        for stat in STAGEABLE:
            if (stage := moment.foe.stages[stat]) > 0:
                moment.referee.shift_stage(moment.foe, stat, -stage, "weaken")

    def sentence(self, words: Wording) -> str:
        return words.tr("its foe loses all raised stats")
