"""What a save holds: one player, and tables of rows by key."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from app.poc.model.card_sources import Original
from app.poc.model.cards import Card, Fighter, Genre, Manifest, Rating
from app.poc.model.facts import Result
from app.poc.model.league import Cup, Match
from app.poc.model.occasion import Occasion
from app.poc.model.stats import Combatant

Row = TypeVar("Row")
# How an imported game came by its genre, the surest first. Release 1 left it unrecorded.
GenreSource = Literal["player", "read", "known", "unrecorded", "chance"]


class Battle(Struct, frozen=True):
    seed: str
    you: Combatant
    foe: Combatant
    your_hp: int
    foe_hp: int
    moves: tuple[int, ...] = ()  # yours so far, each from 1 to 4

    @property
    def result(self) -> Result | None:
        if self.foe_hp == 0:
            return "won"
        return "lost" if self.your_hp == 0 else None


class Encounter(Struct, frozen=True):
    """The Classic battle in progress, and why it is being fought."""

    occasion: Occasion
    battle: Battle
    began: int  # its first event
    ruleset: str = "classic-1"  # what release 1 stored does not say


class Lure(Struct, frozen=True, omit_defaults=True):
    genre: Genre | None  # None draws games that are not yet owned, or else a pack's
    hunts: int  # left
    pack: str | None = None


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
    remixed_by: tuple[str, ...] = ()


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
    name: str = ""

    @property
    def busy(self) -> bool:
        return bool(self.encounter or self.match or self.offer)


class SavedTeam(Struct, frozen=True):
    ids: tuple[str, ...]


class Met(Struct, frozen=True):
    times: int


class Tally(Struct, frozen=True):
    value: int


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


class Postmark(Struct, frozen=True):
    """Where a daily was played."""

    zone: int  # in minutes east of UTC
    after_flight: bool  # travel took the day before it, which the streak forgives


class Bests(Struct, frozen=True):
    """The best results at an arcade puzzle. Only a solve has a time."""

    score: int = 0
    seconds: int | None = None
    fewest: tuple[int, int] | None = None  # moves, and then seconds


class LevelReached(Struct, frozen=True):
    battles: int
    event: int


class Pack(Struct, frozen=True):
    name: str
    games: int
    on: bool = True
    dex: tuple[str, ...] = ()  # the dex games that its list had, beside its own `games`
    caught: int | None = None  # None until it is indexed
    debut: int | None = None  # the event that brought it new games, until a hunt has met one


class Evidence(Struct, frozen=True, omit_defaults=True):
    """What the importing machine found out about a game."""

    played: Literal["absent", "finished", "broken", "dishonest"] = "absent"
    detail: str = ""
    original: bool = False  # it claims to be its submitter's own
    famous: str = ""  # a name that such a claim falls foul of
    genre_from: GenreSource = "unrecorded"


class Import(Struct, frozen=True):
    pack: str
    game: Manifest
    digest: str
    evidence: Evidence
    also_in: tuple[str, ...] = ()  # other packs that have the same game

    @property
    def packs(self) -> tuple[str, ...]:
        return (self.pack, *self.also_in)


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
    """The store makes its columns from the fields of `row`."""

    name: str
    row: type[Row]


PLAYER = Table("player", Player)
PLAYER_KEY = "you"
LIBRARY = Table("library", Fighter)
MET = Table("met", Met)
TEAMS = Table("teams", SavedTeam)  # by name

TALLIES = Table("tallies", Tally)
BATTLES = Table("battles", PastBattle)  # by number, from 1
LEVELS = Table("levels", LevelReached)  # by the library's best level
LINEAGES = Table("lineages", Lineage)
DEFENCES = Table("defences", Defence)
DAILIES = Table("dailies", Daily)  # by game/date
POSTMARKS = Table("postmarks", Postmark)  # by daily/date
ENDLESS = Table("endless", Bests)  # by game
PACKS = Table("packs", Pack)
IMPORTS = Table("imports", Import)  # by card id
CURATORS = Table("curators", Curator)  # by did
VOUCHES = Table("vouches", Vouches)  # by manifest digest
STOCK = Table("stock", Stock)  # by rarity; with BINS, see app.poc.packs.hunting_pool
BINS = Table("bins", Bin)
PACK_BINS = Table("pack_bins", Bin)  # see app.poc.packs.pack_dex
