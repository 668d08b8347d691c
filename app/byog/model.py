"""What the readers find in a file, and what is made of it."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct

from app.core.errors import GamrError
from app.poc.model.cards import Genre, Rating
from app.poc.model.tables import GenreSource

Progress = Callable[[int, int], None]
# For each field, the heading to read it from, or "" to leave it out.
Chosen = Mapping[str, str]


class Entry(Struct, frozen=True):
    """One game in a file's own words, under a manifest's keys."""

    where: str
    fields: dict[str, Any]
    is_manifest: bool = False


class Skip(Struct, frozen=True):
    """A row that makes no card of its own."""

    where: str
    reason: GamrError
    kind: Literal["refused", "duplicate", "dex"] = "refused"


class Contents(Struct):
    """What a reader finds."""

    entries: list[Entry | Skip] = []
    pack: str = ""  # empty leaves it to the file's name
    attestations: list[tuple[str, str]] = []  # where, and the token
    headings: tuple[str, ...] = ()  # of a table, with the column that each field is read from
    columns: dict[str, int | None] = {}
    samples: dict[int, list[str]] = {}  # with no title column: cells of those that it may be


class Listing(Struct, frozen=True):
    """One game as Gamr understands it."""

    entry: Entry
    name: str
    key: str  # equal for two listings of one game
    genre: Genre
    genre_from: GenreSource
    rating: Rating
    year: int | None
    tagline: str
    emblem: str  # empty leaves it to the name
    known: bool  # its title is in the table of known games
    genre_guess: GamrError | None  # how the genre was arrived at, unless the file said it
    doubts: tuple[GamrError, ...]  # what was set aside

    @property
    def guesses(self) -> tuple[GamrError, ...]:
        return (self.genre_guess, *self.doubts) if self.genre_guess else self.doubts


class Reading(Struct):
    contents: Contents
    pack: str
    listings: list[Listing]
    skips: list[Skip]

    @property
    def needs_title_column(self) -> bool:
        return bool(self.contents.headings) and self.contents.columns["name"] is None
