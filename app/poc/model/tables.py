"""What a save holds: one player, and tables of rows by key."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from app.poc.classic.battle import Battle
from app.poc.model.card_sources import Original, SharedFighter
from app.poc.model.cards import Card, Fighter, Genre, Rating
from app.poc.model.facts import Result
from app.poc.model.league import Cup, Match
from app.poc.model.manifest import Manifest

Row = TypeVar("Row")


class OnHunt(Struct, frozen=True, tag_field="kind", tag="hunt"):
    pass


class InGauntlet(Struct, frozen=True, tag_field="kind", tag="gauntlet"):
    day: date
    loaned: bool


class InChallenge(Struct, frozen=True, tag_field="kind", tag="challenge"):
    sender: str
    challenger: SharedFighter
    day: date


Occasion = OnHunt | InGauntlet | InChallenge


class Encounter(Struct, frozen=True):
    """The battle in progress, and why it is being fought."""

    occasion: Occasion
    battle: Battle
    began: int  # its first event

    @property
    def kind(self) -> str:
        return str(self.occasion.__struct_config__.tag)


class Lure(Struct, frozen=True):
    genre: Genre | None  # None draws games that are not yet owned
    hunts: int  # left


class Lineage(Struct, frozen=True):
    """How an original reached this library. Its creator's copy has no sender, and generation 0."""

    original: Original
    sender: str | None
    generation: int


class Defence(Struct, frozen=True):
    """A shared card's record against challengers."""

    held: int = 0
    fell: int = 0
    beaten_by: tuple[str, ...] = ()


class Offer(Struct, frozen=True):
    """A beaten game, waiting to be caught or skipped."""

    card: Card
    level: int
    remix: Lineage | None = None


class Player(Struct, frozen=True):
    seed: str
    gold: int
    events: int = 0
    active: str | None = None
    hunts: int = 0
    wins: int = 0
    chain: int = 0  # hunts won in a row
    best_level: int = 0
    owned: int = 0
    newest: str | None = None  # the card that wears "New", until the next battle
    encounter: Encounter | None = None
    offer: Offer | None = None
    lure: Lure | None = None
    team: tuple[str, ...] = ()
    cases: dict[str, int] = {}
    match: Match | None = None
    cup: Cup | None = None  # the last one entered

    @property
    def busy(self) -> bool:
        return bool(self.encounter or self.match or self.offer)


class Met(Struct, frozen=True):
    times: int


class Tally(Struct, frozen=True):
    value: int


class GauntletRun(Struct, frozen=True):
    """One day's Gauntlet."""

    attempts: tuple[int, ...] = ()  # for each fight reached
    won: tuple[Battle, ...] = ()
    cleared: bool = False


class PastBattle(Struct, frozen=True):
    """An index into the log, which holds the battle itself."""

    kind: str
    you: str
    foe: str
    result: Result
    turns: int
    began: int
    ended: int


class Daily(Struct, frozen=True):
    """The result of an arcade puzzle's daily."""

    score: int
    solved: bool
    moves: int
    seconds: int
    on_the_day: bool


class LevelReached(Struct, frozen=True):
    battles: int
    event: int


class Pack(Struct, frozen=True):
    name: str
    games: int
    on: bool = True


class Evidence(Struct, frozen=True, omit_defaults=True):
    """What the importing machine found out about a game."""

    played: Literal["absent", "finished", "broken", "dishonest"] = "absent"
    detail: str = ""
    original: bool = False  # it claims to be its submitter's own
    famous: str = ""  # a name that such a claim falls foul of


class Import(Struct, frozen=True):
    pack: str
    game: Manifest
    digest: str
    evidence: Evidence


class Curator(Struct, frozen=True):
    name: str


class Vouches(Struct, frozen=True):
    by: tuple[str, ...]


class Stock(Struct, frozen=True):
    kinds: tuple[tuple[Genre, Rating, int], ...]  # and how many there are of each


class Bin(Struct, frozen=True):
    ids: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Table(Generic[Row]):
    name: str
    row: type[Row]


PLAYER = Table("player", Player)
PLAYER_KEY = "you"
LIBRARY = Table("library", Fighter)
MET = Table("met", Met)

TALLIES = Table("tallies", Tally)
RUNS = Table("runs", GauntletRun)  # by ISO date
BATTLES = Table("battles", PastBattle)  # by number, from 1
LEVELS = Table("levels", LevelReached)  # by the library's best level
LINEAGES = Table("lineages", Lineage)
DEFENCES = Table("defences", Defence)
DAILIES = Table("dailies", Daily)  # by game/date
PACKS = Table("packs", Pack)
IMPORTS = Table("imports", Import)  # by card id
CURATORS = Table("curators", Curator)  # by did
VOUCHES = Table("vouches", Vouches)  # by manifest digest
STOCK = Table("stock", Stock)  # by rarity; with BINS, see app.poc.packs.hunting_pool
BINS = Table("bins", Bin)

TABLES: tuple[Table[Any], ...] = (
    PLAYER,
    LIBRARY,
    MET,
    TALLIES,
    RUNS,
    BATTLES,
    LEVELS,
    LINEAGES,
    DEFENCES,
    DAILIES,
    PACKS,
    IMPORTS,
    CURATORS,
    VOUCHES,
    STOCK,
    BINS,
)
