"""Other people's words for columns, genres, age ratings and titles."""

from functools import cache
from typing import Any

from app import assets
from app.core.text import searchable


@cache
def word_lists() -> Any:
    """Each list is one string, its entries parted by bars."""
    return assets.read_json("byog/words.json")


@cache
def word_set(name: str) -> frozenset[str]:
    """A list's entries, made searchable."""
    return frozenset(map(searchable, word_lists()[name].split("|")))


@cache
def meanings(name: str) -> dict[str, Any]:
    """From each searchable entry of a group of lists to the name of its list."""
    return {
        searchable(word): meaning
        for meaning, listed in word_lists()[name].items()
        for word in listed.split("|")
    }
