"""What a reader makes of a file, and the limits on what it reads."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from app.core.errors import BadInput, GamrError
from app.poc.model.cards import Genre, Rating

LARGEST_FILE = 20 * 1024 * 1024
MOST_GAMES = 50_000
DEEPEST = 32

Progress = Callable[[int, int], None]


class Listing(Struct, frozen=True):
    """One game as a file describes it."""

    where: str
    id: str  # its own, or empty
    name: str
    genre: Genre
    rating: Rating
    year: int | None
    tagline: str
    emblem: str  # empty leaves it to the name
    guesses: tuple[GamrError, ...]  # what was guessed or set aside, each as a sentence
    manifest: dict[str, Any]  # as written, under the standard keys; attestations cover this


class Skip(Struct, frozen=True):
    where: str
    reason: GamrError


class Reading(Struct):
    pack: str = ""
    listings: list[Listing] = []
    skips: list[Skip] = []
    attestations: list[tuple[str, str]] = []  # where, and the token
    headings: tuple[str, ...] = ()  # of a list, with the column that each field is read from
    columns: dict[str, int | None] = {}


def too_many() -> BadInput:
    return BadInput("That holds more than {most:,} games: split it up.", most=MOST_GAMES)
