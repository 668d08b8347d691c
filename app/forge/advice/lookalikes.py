"""Famous names that the originals filter lets through: misspelt, or ordinary but given away."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from app.forge.advice.lists import AdviceLists
from app.forge.advice.near_words import NearWords
from app.forge.lexicon import Lexicon
from app.forge.words import entries

_WORD = re.compile("[a-z]+")
_SHORTEST = 4
_ONE_SLIP_FROM, _TWO_SLIPS_FROM = 7, 11


class Lookalikes:
    """It respells unknown words as names, and asks the filter again, so context still counts."""

    def __init__(self, lexicon: Lexicon, lists: AdviceLists, is_known: Callable[[str], bool]):
        self._lexicon, self._is_known = lexicon, is_known
        self._innocent = frozenset(entries(lists.innocent))
        self._characters = {
            f" {name} {link} {work} ": f"{name.title()} from {work.title()}"
            for listed, names in lists.characters.items()
            for work in entries(listed)
            for name in entries(names)
            for link in ("from", "of")
        }
        famous = {
            tuple(_WORD.findall(lexicon.letters.key(name).replace("'", ""))): ordinary
            for name, ordinary in lexicon.famous.names.items()
        }
        whole = {"".join(words) for words, ordinary in famous.items() if not ordinary}
        parts = {word for words in famous for word in words}
        parts.update(word for phrase in self._characters for word in phrase.split())
        self._whole, self._parts = NearWords(whole), NearWords(parts - whole)
        self._names_near = lru_cache(maxsize=512)(self._near)

    def find(self, text: str) -> str | None:
        """The name that a description or a title is after, if any."""
        text = self._lexicon.letters.key(text)
        if name := self._character_in(text):
            return name
        for respelt in self._respellings(text):
            if name := self._character_in(respelt) or self._lexicon.famous.in_description(respelt):
                return name
        return None

    def _character_in(self, text: str) -> str | None:
        spaced = f" {' '.join(_WORD.findall(text))} "
        return next((name for phrase, name in self._characters.items() if phrase in spaced), None)

    def _respellings(self, text: str) -> Iterator[str]:
        words = _WORD.findall(text)
        meant = {word: names for word in words if (names := self._names_near(word))}
        if meant:
            # Each word takes its first guess, then its second: two may be wrong in one name.
            for turn in range(max(map(len, meant.values()))):
                guesses = {word: names[turn % len(names)] for word, names in meant.items()}
                yield _replaced(text, guesses)
        for one, other in pairwise(words):
            split = self._whole.near(one + other, 0)
            if split and len(one + other) >= _ONE_SLIP_FROM and self._is_odd(one, other):
                yield text.replace(f"{one} {other}", split[0])

    def _near(self, word: str) -> list[str]:
        """A whole name must be close, as it is refused alone. Part of one still needs the rest."""
        if len(word) < _SHORTEST:
            return []
        slips = (len(word) >= _ONE_SLIP_FROM) + (len(word) >= _TWO_SLIPS_FROM)
        names = self._whole.near(word, slips) + self._parts.near(word, 1)
        return names if names and self._is_odd(word) else []

    def _is_odd(self, *words: str) -> bool:
        return any(word not in self._innocent and not self._is_known(word) for word in words)


def _replaced(text: str, words: dict[str, str]) -> str:
    return _WORD.sub(lambda word: words.get(word[0], word[0]), text)
