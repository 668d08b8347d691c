"""The keyword that a misspelt word was meant to be."""

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from app.forge.advice.dictionary import Dictionary
from app.forge.advice.near_words import NearWords, sound
from app.forge.lexicon import Lexicon
from app.forge.looks.scanner import Language, Scan

_SHORTEST, _LONGEST = 4, 24
_TWO_SLIPS_FROM = 8
_FAR_COMMONER = 20  # “wiht” is “with”, though “wight” is as near
# The dictionary is American.
_BRITISH = (
    ("is(?=e|ing|ation)", "iz"),
    ("(?<=..)our", "or"),
    ("tre(?=s?$)", "ter"),
    ("ll(?=ed|er|ing)", "l"),
)


class Respelling(Struct, frozen=True):
    typed: str
    meant: str


class Speller:
    def __init__(
        self, lexicon: Lexicon, english: Language, dictionary: Callable[[], Dictionary]
    ) -> None:
        self._dictionary, self._small = dictionary, lexicon.nameless
        self._lists = (lexicon.genres, english.vocabulary)
        self._keywords = NearWords(
            word
            for each in self._lists
            for word in each.values
            if word.isascii() and word.isalpha()
        )
        self._in_phrases = {
            word for each in self._lists for entry in each.values for word in entry.split()
        }
        self._meant = lru_cache(maxsize=512)(self._keyword_near)

    def respellings(self, scan: Scan) -> list[Respelling]:
        """Only for English: in any other language, most words would look misspelt."""
        if scan.language.name != "en":
            return []
        written = [scan.text[word.start : word.end] for word in scan.words]
        # A capital in mid-sentence marks a name, unless the writer is shouting.
        plain = [word for at, word in enumerate(written) if not (at and word.istitle())]
        unknown = [word for word in plain if word.isalpha() and not self.is_known(word.lower())]
        if len(unknown) > max(2, len(written) // 2):
            return []
        found = {word: self._meant(word.lower()) for word in unknown}
        return [Respelling(word, _cased(meant, word)) for word, meant in found.items() if meant]

    def is_known(self, word: str) -> bool:
        if word in self._small or word in self._in_phrases or self._is_keyword(word):
            return True
        spellings = (word, *(re.sub(british, american, word) for british, american in _BRITISH))
        return any(each in self._dictionary() for each in spellings)

    def _is_keyword(self, word: str) -> bool:
        return any(each.entry(word) for each in self._lists)

    def _keyword_near(self, word: str) -> str | None:
        if not (word.isascii() and _SHORTEST <= len(word) <= _LONGEST):
            return None
        dictionary = self._dictionary()
        # “Horor” is “horror”, which sounds the same, though “honor” is commoner.
        nearest = sorted(
            dictionary.candidates(word),
            key=lambda each: (sound(each) != sound(word), -dictionary[each], each),
        )
        for each in nearest:
            if (
                self._is_keyword(each)
                and dictionary[each] * _FAR_COMMONER >= dictionary[nearest[0]]
            ):
                return each
        # The dictionary lacks much of the jargon, such as “platformer”.
        further = self._keywords.near(word, 2 if len(word) >= _TWO_SLIPS_FROM else 1)
        return next((each for each in further if not nearest or each not in dictionary), None)


def _cased(meant: str, typed: str) -> str:
    return meant.upper() if typed.isupper() else meant.title() if typed.istitle() else meant
