"""The words that effects describe themselves with."""

from typing import NamedTuple

from app.core.wording import Translate
from app.poc.league.effects.moment import Per, Who
from app.poc.model import names
from app.poc.model.cards import Stat


class Wording(NamedTuple):
    """What an effect needs in order to describe itself."""

    tr: Translate
    stage_step: int

    def stat(self, stat: Stat) -> str:
        return self.tr(names.STAT[stat])

    def stages(self, stage: int) -> int:
        """The percentage by which so many stages raise or lower a stat."""
        factor = 100 + self.stage_step * abs(stage)
        return factor - 100 if stage > 0 else 100 - 10_000 // factor

    def who(self, who: Who) -> str:
        tr = self.tr
        return {
            "me": tr("it"),
            "foe": tr("its foe"),
            "newcomer": tr("the newcomer"),
            "bench": tr("each benched ally"),
            "team": tr("its whole team"),
            "foe_bench": tr("each benched foe"),
            "foe_team": tr("its foe's whole team"),
        }[who]

    def per(self, clause: str, per: Per | None) -> str:
        tr = self.tr
        return {
            None: clause,
            "stayed": tr("{does} for each turn that it has stayed in", does=clause),
            "fallen": tr("{does} for each fallen ally", does=clause),
            "allies": tr("{does} for each ally still standing", does=clause),
            "ready": tr("{does} for each of its moves that is ready", does=clause),
            "missing": tr("{does} for each tenth of its HP that is gone", does=clause),
            "speed": tr("{does} for each time that its SPD has risen", does=clause),
            "streak": tr("{does} for each hit in a row before it", does=clause),
            "boosts": tr("{does} for each of its raised stats", does=clause),
            "perks": tr("{does} for each power-up or glitch held", does=clause),
        }[per]
