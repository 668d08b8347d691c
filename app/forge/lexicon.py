"""One Forge version: every table and word list that decides a card."""

from functools import cached_property

from msgspec import Struct

from app.forge.letters import Letters, LetterTables
from app.forge.originals_filter import Famous, FamousLists
from app.forge.words import Splitter, Vocabulary, entries, keyed
from app.poc.model.cards import Genre, Rarity, Rating


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A block of Forge data. A misspelt key is an error, never a silent default."""


class Limits(Table, frozen=True):
    shortest: int
    longest: int
    most_bytes: int
    name: int
    shortest_unspaced: int | None = None  # in Chinese, say, a few characters make a sentence


class Grammar(Table, frozen=True):
    plurals: tuple[tuple[str, str], ...]
    inflections: tuple[tuple[str, str], ...]
    small: str
    filler: str
    verbs: str


class Settings(Table, frozen=True):
    limits: Limits
    odds: dict[Rarity, int]
    weights: dict[str, int]
    mildest: dict[Genre, Rating]
    emblems: dict[Genre, tuple[str, ...]]
    names: dict[Genre, tuple[str, ...]]
    grammar: Grammar
    keeps_capitals: bool = False


class RatingWords(Table, frozen=True):
    rating: Rating
    words: str


class Lists(Table, frozen=True):
    """The files of a Forge version."""

    forge: Settings
    letters: LetterTables
    genres: dict[Genre, dict[str, str]]
    ratings: dict[str, RatingWords]
    emblems: dict[str, dict[str, str]]
    famous: FamousLists
    dex: dict[str, str]


class Lexicon:
    def __init__(self, version: int, lists: Lists) -> None:
        self.version = version
        self.settings = settings = lists.forge
        self.letters = letters = Letters(lists.letters)
        grammar = settings.grammar
        endings = grammar.plurals + grammar.inflections
        tiers = (
            ((genre, weight), listed[tier])
            for tier, weight in settings.weights.items()
            for genre, listed in lists.genres.items()
        )
        self.genres: Vocabulary[tuple[Genre, int]] = Vocabulary(
            keyed(letters, tiers),
            endings,
        )
        self.ratings: Vocabulary[Rating] = Vocabulary(
            keyed(letters, ((row.rating, row.words) for row in lists.ratings.values())), endings
        )
        # Plurals alone: “caring” is no car.
        self.things = Vocabulary(keyed(letters, lists.emblems["things"].items()), grammar.plurals)
        self.themes = Vocabulary(keyed(letters, lists.emblems["themes"].items()), endings)
        self.nameless = frozenset(map(letters.key, entries(f"{grammar.small} {grammar.filler}")))
        self.verbs = Vocabulary(keyed(letters, [(True, grammar.verbs)]), (("s", ""), ("es", "")))
        known = (self.genres, self.ratings, self.things, self.themes)
        self.splitter = Splitter(
            letters, [*self.nameless, *(word for each in known for word in each.values)]
        )
        self._lists = lists

    @cached_property
    def famous(self) -> Famous:
        """Slow to build, and importing a list never asks."""
        return Famous(self.letters, self._lists.famous, self._lists.dex["titles"])
