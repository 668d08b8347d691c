"""What a mode must say in the rules. `app.ui.battle.mode_view` has its half in the window."""

from typing import Generic, TypeVar

from msgspec import Struct

from app.poc.model.facts import Result
from app.poc.model.league import TeamBattle
from app.poc.model.occasion import Occasion
from app.poc.model.state import Draft
from app.poc.model.tables import Battle

AnyBattle = TypeVar("AnyBattle", Battle, TeamBattle)


class Mode(Struct, Occasion, Generic[AnyBattle], frozen=True, tag_field="kind"):
    """It is saved with the battle, so its fields are what the mode needs to remember until then."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def settle(self, draft: Draft, battle: AnyBattle, result: Result) -> None:
        """Pays for, or otherwise follows from, a battle that has just ended."""
        raise NotImplementedError


def settle(draft: Draft, occasion: Occasion, battle: AnyBattle, result: Result) -> None:
    """Hands a finished battle to its mode."""
    assert isinstance(occasion, Mode), "every occasion is a mode's"
    occasion.settle(draft, battle, result)
