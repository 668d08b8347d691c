"""What a save holds: one player, and tables of rows by key."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from app.poc.battle import Battle
from app.poc.cards import Card, Fighter

Row = TypeVar("Row")


class OnHunt(Struct, frozen=True, tag_field="kind", tag="hunt"):
    pass


Occasion = OnHunt


class Encounter(Struct, frozen=True):
    """The battle in progress, and why it is being fought."""

    occasion: Occasion
    battle: Battle


class Offer(Struct, frozen=True):
    """A beaten game, waiting to be caught or skipped."""

    card: Card
    level: int


class Player(Struct, frozen=True):
    seed: str
    gold: int
    active: str | None = None
    hunts: int = 0
    wins: int = 0
    chain: int = 0  # hunts won in a row
    best_level: int = 0
    owned: int = 0
    newest: str | None = None  # the card that wears "New", until the next battle
    encounter: Encounter | None = None
    offer: Offer | None = None


class Met(Struct, frozen=True):
    times: int


@dataclass(frozen=True, eq=False)
class Table(Generic[Row]):
    name: str
    row: type[Row]


PLAYER = Table("player", Player)
PLAYER_KEY = "you"
LIBRARY = Table("library", Fighter)
MET = Table("met", Met)

TABLES: tuple[Table[Any], ...] = (PLAYER, LIBRARY, MET)
