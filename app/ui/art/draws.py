"""What a seed may draw a look from. It is pinned, so a part added to a list changes no card."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from app.core.rng import Stream
from app.poc.model.cards import Genre
from app.ui.theme.tokens import colours

T = TypeVar("T")


class Draws(msgspec.Struct, frozen=True):
    lengths: dict[str, dict[Genre, int]]  # how much of each list's beginning is drawn from
    colourways: tuple[str, ...]
    complexions: int
    skies: tuple[str, ...]
    night_skies: tuple[str, ...]


DRAWS = colours("draws", Draws)


def draw(rolls: Stream, name: str, genre: Genre, parts: Sequence[T]) -> T:
    """One of the parts that this list had when it was pinned."""
    return rolls.pick(parts[: DRAWS.lengths[name][genre]])
