"""The limits that hold for every format."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from app.core.errors import BadInput

T = TypeVar("T")

LARGEST_FILE = 20 * 2**20
LARGEST_FOLDER = 5 * LARGEST_FILE  # all its files together
LARGEST_UNPACKED = 3 * LARGEST_FILE  # a workbook's markup is several times its text
LARGEST_VALVE_FILE = 4 * 2**20  # its parser keeps every key, and a key may take two bytes
MOST_GAMES = 50_000
MOST_VALUES = 2_000_000  # cells, attributes or keys: each costs far more memory than its bytes
MOST_ELEMENTS = 1_000_000
MOST_COLUMNS = 500
DEEPEST = 32


def counted(games: Iterable[T]) -> list[T]:
    """Stops reading at the first game too many."""
    found = list(islice(games, MOST_GAMES + 1))
    if len(found) > MOST_GAMES:
        raise too_many()
    return found


def too_many() -> BadInput:
    return BadInput("That holds more than {most:,} games: split it up.", most=MOST_GAMES)


def too_large(name: str, most: int = LARGEST_FILE) -> BadInput:
    return BadInput("{name} is larger than {most} MB: split it up.", name=name, most=most >> 20)


def too_full(name: str, most: int = MOST_VALUES) -> BadInput:
    return BadInput("{name} holds more than {most:,} values: split it up.", name=name, most=most)


def too_deep(name: str) -> BadInput:
    return BadInput("{name} is nested more than {most} levels deep.", name=name, most=DEEPEST)
