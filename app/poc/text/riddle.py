"""A tagline as a clue to a game that the player has not met."""

import re

from app.core.text import searchable
from app.core.wording import Translate
from app.poc.model.card_words import tagline_of
from app.poc.model.cards import Card

BLANK = "____"
_WORD = re.compile(r"\w+")
_SMALL_WORDS = frozenset({"a", "and", "at", "by", "for", "in", "into", "is", "my", "of", "the"})
_SHORTEST_STEM = 3


def riddle(card: Card, tr: Translate) -> str:
    """Blanks the title's words, and those that share a stem: “Wars” hides “warfare”."""
    title = [stem for word in _WORD.findall(card.name) if (stem := _stem(word))]

    def hide(word: re.Match[str]) -> str:
        return BLANK if any(_akin(_stem(word[0]), each) for each in title) else word[0]

    return _WORD.sub(hide, tagline_of(card, tr))


def _stem(word: str) -> str:
    """Empty for a word too small to tell anything."""
    plain = searchable(word)
    return "" if plain in _SMALL_WORDS else plain.removesuffix("s")


def _akin(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    if len(short) < _SHORTEST_STEM:
        return short == long
    # A short ending is chance, as “one” is in “Battlezone”.
    return long.startswith(short) or (len(short) > _SHORTEST_STEM and long.endswith(short))
