"""What a Gauntlet can bring about."""

from datetime import date

from app.core.wording import Translate
from app.poc.model.facts import Fact


class GauntletCleared(Fact, frozen=True, tag="gauntlet-cleared"):
    day: date
    streak: int

    @property
    def is_headline(self) -> bool:
        return True

    def sentence(self, tr: Translate) -> str:
        return tr(
            "The Gauntlet of {day} is cleared! Streak: {streak}.", day=self.day, streak=self.streak
        )
