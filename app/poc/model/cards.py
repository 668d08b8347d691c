"""A manifest describes a game, a card is that game in play, and a fighter is a card that grew."""

from typing import Literal, get_args

from msgspec import Struct, field

Genre = Literal["fps", "horror", "rpg", "platformer", "puzzle", "strategy"]
Rarity = Literal["common", "uncommon", "rare", "epic", "legendary"]
Rating = Literal[3, 7, 12, 16, 18] | None
Source = Literal["dex", "arcade", "forged", "imported", "boss"]
Stat = Literal["hp", "atk", "def", "spd"]
# The League moves that a fighter carries, each numbered from 1 in the order that it was learnt.
Loadout = tuple[int, ...]  # empty until the player picks
Upgrades = tuple[tuple[int, str], ...]  # each a move's number, and the id of an upgrade to it

FIRST_MOVES = (1, 2, 3, 4)
GENRES: tuple[Genre, ...] = get_args(Genre)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
STATS: tuple[Stat, ...] = get_args(Stat)


class Stats(Struct, frozen=True):
    """One number for each stat: base values, values at a level, or training ranks."""

    hp: int = 0
    atk: int = 0
    defence: int = field(default=0, name="def")
    spd: int = 0

    def __getitem__(self, stat: Stat) -> int:
        return self.values()[STATS.index(stat)]

    def having(self, stat: Stat, value: int) -> "Stats":
        return Stats(*(value if each == stat else self[each] for each in STATS))

    def values(self) -> tuple[int, int, int, int]:
        return (self.hp, self.atk, self.defence, self.spd)


class Card(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    genre: Genre
    rarity: Rarity
    rating: Rating
    year: int | None
    tagline: str
    emblem: str
    base: Stats
    source: Source
    seed: str  # gives the base stats and the face
    edition: bool = False  # a Collector's Edition: only a finish, which no link carries


class Fighter(Struct, frozen=True):
    card: Card
    level: int
    xp: int = 0  # towards the next level
    stage: int = 1
    training: Stats = Stats()
    loadout: Loadout = ()


class Manifest(Struct, frozen=True):
    """A game's facts. It never sets stats or rarity."""

    id: str
    name: str
    genre: Genre
    rating: Rating = None
    year: int | None = None
    tagline: str = ""
    emblem: str = "gamepad"
