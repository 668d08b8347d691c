"""What an action brought about. Facts are written to the log, shown, and checked on replay."""

from typing import Literal

from msgspec import Struct

from app.core.wording import Translate, english

Side = Literal["you", "foe"]
SIDES: tuple[Side, Side] = ("you", "foe")
OTHER: dict[Side, Side] = {"you": "foe", "foe": "you"}
Result = Literal["won", "lost", "fled"]


class Fact(Struct, frozen=True, tag_field="fact", omit_defaults=True):
    """A field added after a release needs a default, so that older logs still read."""

    @property
    def actor(self) -> Side | None:
        """Whose doing it is, if it belongs in a battle's log."""
        return None

    @property
    def is_headline(self) -> bool:
        """Whether it says more of how a battle ended than “won” or “lost” does."""
        return False

    def sentence(self, tr: Translate) -> str:
        raise NotImplementedError


def narrate(fact: Fact, tr: Translate = english) -> str:
    return fact.sentence(tr)
