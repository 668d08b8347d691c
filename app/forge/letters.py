"""Text in one form on every Python: Unicode 3.2, which never changes, and frozen tables."""

import re
from collections.abc import Iterator
from typing import Literal
from unicodedata import ucd_3_2_0

from msgspec import Struct

# Several times the longest description, so what lies beyond can only be too long.
_MOST_READ = 1200
_DOTTED_I = re.compile("i\u0307+")
_GAPS = re.compile(" {2,}")


class LetterTables(Struct, frozen=True, forbid_unknown_fields=True):
    """Sets of characters are written as hex ranges: “20 2000-200A”."""

    spaces: str
    invisible: str
    word: str
    unspaced: str  # scripts in which a space does not end each word
    accents: str
    later: str  # not in Unicode 3.2
    combining: dict[int, str]
    decomposed: dict[str, str]  # where Unicode 3.2 has no answer, or a wrong one
    lower: dict[str, str]
    upper: dict[str, str]
    look_alikes: dict[str, str]  # a character → each letter that it may stand for


def _ranges(written: str) -> Iterator[tuple[int, int]]:
    for each in written.split(" "):
        first, _, last = each.partition("-")
        yield int(first, 16), int(last or first, 16)


def _set(written: str) -> str:
    return "".join(f"\\U{first:08x}-\\U{last:08x}" for first, last in _ranges(written))


class Letters:
    def __init__(self, tables: LetterTables) -> None:
        spaces, invisible, word = _set(tables.spaces), _set(tables.invisible), _set(tables.word)
        blank, marks = spaces + invisible, "".join(map(_set, tables.combining.values()))
        self.look_alikes = tables.look_alikes
        self.word = re.compile(f"[{word}]+(?:['’][a-z]+)*")
        self.letter = re.compile(f"[{word}]")
        # The same for ASCII text, where each space would be tried against hundreds of ranges.
        ascii_letters = re.escape("".join(filter(self.letter.match, map(chr, range(128)))))
        self.ascii_word = re.compile(f"[{ascii_letters}]+(?:'[a-z]+)*")
        self.unspaced = re.compile(f"[{_set(tables.unspaced)}]+")
        self._head = re.compile(f"(?:[{blank}]*+[^{blank}]){{0,{_MOST_READ}}}")
        self._spaces = re.compile(f"[{spaces}]+")
        self._invisible = re.compile(f"[{invisible}]+")
        self._accents = re.compile(f"[{_set(tables.accents)}]+")
        self._old = re.compile(f"[^{_set(tables.later)}]+")
        self._marks = re.compile(f"[{marks}]{{2,}}")
        self._mark_order = {
            chr(code): order
            for order, written in tables.combining.items()
            for first, last in _ranges(written)
            for code in range(first, last + 1)
        }
        self._decomposed = str.maketrans(tables.decomposed)
        self._lower = str.maketrans(tables.lower)
        self._upper = tables.upper

    def clean(self, text: str) -> str:
        """One visible line, in its own letter case."""
        return self._compose(self._decompose(self._visible(text)))

    def normalise(self, text: str) -> str:
        """The same for any case, spacing, invisible characters or Unicode form."""
        if text.isascii() and text.isprintable() and len(text) <= _MOST_READ:
            return " ".join(text.lower().split())
        lower = self._decompose(self._visible(text)).translate(self._lower)
        # Turkish has İ for i, and I for ı: case can only be ignored if all four are one.
        return self._compose(_DOTTED_I.sub("i", self._decompose(lower)))

    def bare(self, normalised: str) -> str:
        """Without accents, for looking words up."""
        if normalised.isascii():
            return normalised
        return self._compose(self._accents.sub("", self._decompose(normalised))).replace("’", "'")

    def key(self, text: str) -> str:
        return text.translate(self._lower) if text.isascii() else self.bare(self.normalise(text))

    def capital(self, normalised: str) -> str:
        """With a capital first letter, and the Greek final sigma that normalising took away."""
        text = re.sub("(?<=[ά-ώ])σ(?![ά-ώ])", "ς", normalised)
        first = self.letter.search(text)
        if not first:
            return text
        return text[: first.start()] + self._upper.get(first[0], first[0]) + text[first.end() :]

    def _visible(self, text: str) -> str:
        head = self._head.match(text)
        return self._spaces.sub(" ", self._invisible.sub("", head[0] if head else ""))

    def _decompose(self, text: str) -> str:
        if text.isascii():
            return text
        text = self._in_form("NFKD", text.translate(self._decomposed))[: 2 * _MOST_READ]
        return self._marks.sub(
            lambda run: "".join(sorted(run[0], key=self._mark_order.__getitem__)), text
        )

    def _compose(self, text: str) -> str:
        text = _GAPS.sub(" ", text).strip(" ")
        return text if text.isascii() else self._in_form("NFC", text)

    def _in_form(self, form: Literal["NFC", "NFKD"], text: str) -> str:
        # Even ucd_3_2_0 orders and joins later characters by the running Python's tables.
        return self._old.sub(lambda run: ucd_3_2_0.normalize(form, run[0]), text)
