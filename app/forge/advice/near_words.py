"""Finding the listed words that a misspelt one may have been meant for."""

import re
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SOUNDS = (
    ("ph", "f"),
    ("ck|c(?![heiy])|q", "k"),
    ("oo|ou|ew", "u"),
    ("ee|ea|ie$|ey$|y", "i"),
    ("(?<=.)z", "s"),
    ("(?<=[aeiou])h$", ""),
    (r"(.)\1+", r"\1"),
)


def sound(word: str) -> str:
    """The same for spellings that an English speaker would say alike."""
    for pattern, instead in _SOUNDS:
        word = re.sub(pattern, instead, word)
    return word


class NearWords:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(set(words))
        self._by_sound: dict[str, list[str]] = {}
        for word in self._words:
            self._by_sound.setdefault(sound(word), []).append(word)

    def near(self, word: str, slips: int) -> list[str]:
        """Those that sound the same, then those within so many slips of the finger."""
        typed = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips)
        found = [*self._by_sound.get(sound(word), ()), *(each for each, _, _ in typed)]
        return [each for each in dict.fromkeys(found) if each != word]
