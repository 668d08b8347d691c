"""Finding listed words and phrases in a description, whatever their endings."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from msgspec import Struct

from app.forge.letters import Letters

T = TypeVar("T")
Endings = Sequence[tuple[str, str]]  # an ending, and what the listed word has in its place

_LONGEST_PHRASE = 3
_SHORTEST_STEM = 3


class Word(Struct, frozen=True):
    start: int
    end: int
    key: str  # without accents
    unspaced: bool
    follows: bool  # no punctuation parts it from the word before


class Found(Struct, Generic[T], frozen=True):
    first: int  # indexes of words, both included
    last: int
    entry: str
    value: T


def entries(listed: str) -> list[str]:
    """A list's entries are parted by spaces or lines; “_” joins the words of a phrase."""
    return [each.replace("_", " ") for each in listed.replace("\n", " ").split(" ") if each]


class Splitter:
    """Splits text into words. Where a script has no spaces, the longest known word wins."""

    def __init__(self, letters: Letters, known: Iterable[str]) -> None:
        self._letters = letters
        self._known = frozenset(word for word in known if letters.unspaced.match(word))
        self._longest = max(map(len, self._known), default=1)

    def split(self, text: str) -> list[Word]:
        words: list[Word] = []
        for start, end, unspaced in self._spans(text):
            follows = bool(words) and text[words[-1].end : start] in ("", " ", "-")
            key = self._letters.bare(text[start:end]).removesuffix("'s")
            words.append(Word(start, end, key, unspaced, follows))
        return words

    def _spans(self, text: str) -> Iterator[tuple[int, int, bool]]:
        is_ascii = text.isascii()
        for word in (self._letters.ascii_word if is_ascii else self._letters.word).finditer(text):
            at = word.start()
            if text[at + 1 : at + 2] in ("'", "’") and text[at] in "ld":  # l'épée, d'horreur
                at += 2
            for run in () if is_ascii else self._letters.unspaced.finditer(text, at, word.end()):
                if at < run.start():
                    yield at, run.start(), False
                for start, end in segments(text, *run.span(), self._known, self._longest):
                    yield start, end, True
                at = run.end()
            if at < word.end():
                yield at, word.end(), False


def segments(
    text: str, start: int, end: int, known: Container[str], longest: int
) -> Iterator[tuple[int, int]]:
    """A stretch with no spaces, cut into its longest known words and what lies between them."""
    at = start
    while at < end:
        stops = range(min(end, at + longest), at, -1)
        stop = next((stop for stop in stops if text[at:stop] in known), None)
        if stop is None:
            at += 1
            continue
        if start < at:
            yield start, at
        yield at, stop
        start = at = stop
    if start < end:
        yield start, end


def keyed(letters: Letters, lists: Iterable[tuple[T, str]]) -> dict[str, T]:
    """Each entry of each list, with the value of the first list that has it."""
    values: dict[str, T] = {}
    for value, listed in lists:
        for entry in entries(listed):
            values.setdefault(letters.key(entry), value)
    return values


class Vocabulary(Generic[T]):
    """Words that each stand for a value. An entry that ends in “*” takes any ending."""

    def __init__(self, values: dict[str, T], endings: Endings) -> None:
        self.values = values
        self._endings = endings
        self._any_ending = tuple(ending for ending, _ in endings)
        self._openers = frozenset(key.partition(" ")[0] for key in self.values if " " in key)
        self._stems = frozenset(key[:_SHORTEST_STEM] for key in self.values if key.endswith("*"))
        self.entry = lru_cache(maxsize=4096)(self._entry)

    def find(self, words: Sequence[Word]) -> list[Found[T]]:
        """In order and without overlap; a phrase wins over the words in it."""
        found, last = [], -1
        for first, word in enumerate(words):
            if first <= last:
                continue
            phrase = self._phrase(words, first) if word.key in self._openers else None
            last, entry = phrase or (first, self.entry(word.key))
            if entry:
                found.append(Found(first, last, entry, self.values[entry]))
        return found

    def _phrase(self, words: Sequence[Word], first: int) -> tuple[int, str] | None:
        """The last word and the entry of the longest phrase that starts there."""
        for last in reversed(range(first + 1, min(first + _LONGEST_PHRASE, len(words)))):
            if entry := self.entry(" ".join([word.key for word in words[first : last + 1]])):
                return last, entry
        return None

    def _entry(self, key: str) -> str | None:
        """The listed word that this is a form of."""
        if key in self.values:
            return key
        if key.endswith(self._any_ending):
            for ending, instead in self._endings:
                if key.endswith(ending):
                    stem = key.removesuffix(ending) + instead
                    if len(stem) >= _SHORTEST_STEM and stem in self.values:
                        return stem
        if key[:_SHORTEST_STEM] in self._stems and " " not in key:
            for size in range(len(key), _SHORTEST_STEM - 1, -1):
                if key[:size] + "*" in self.values:
                    return key[:size] + "*"
        return None
