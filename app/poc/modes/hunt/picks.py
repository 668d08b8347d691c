"""The few fighters of a large library that are worth a look before a hunt."""

from collections.abc import Iterable
from heapq import nlargest

from app.poc.model.cards import GENRES, Fighter, Genre
from app.poc.model.ruleset import Ruleset
from app.poc.modes.hunt.wild import prospects


def best_suited(
    rules: Ruleset, fighters: Iterable[Fighter], tracks: tuple[Genre, ...], most: int
) -> list[Fighter]:
    """The best first: by how their genre fares against the tracks, and then by level."""
    fares = {genre: prospects(rules, genre, tracks) for genre in GENRES}
    return nlargest(
        most, fighters, key=lambda each: (fares[each.card.genre], each.level, each.card.id)
    )
