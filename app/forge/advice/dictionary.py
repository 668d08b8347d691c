"""English words, and how common each is."""

import re
from array import array
from bisect import bisect_left
from string import ascii_lowercase

_LETTERS = f"{ascii_lowercase}'àáâäåçèéêëíïñóôöûü"


class Dictionary:
    """It searches a file of sorted `"word": count` lines. As a dict, that would take 37 MiB."""

    def __init__(self, lines: bytes) -> None:
        self._lines = lines
        self._starts = array("I", (each.end() for each in re.finditer(b'\n"', lines)))

    def __getitem__(self, word: str) -> int:
        """0 for one that it lacks."""
        wanted = word.lower().encode(errors="replace")
        place = bisect_left(self._starts, wanted, hi=len(self._starts) - 1, key=self._word_at)
        start = self._starts[place]
        if self._word_at(start) != wanted:
            return 0
        return int(
            self._lines[start + len(wanted) : self._lines.index(b"\n", start)].strip(b'":, ')
        )

    def __contains__(self, word: str) -> bool:
        return self[word] > 0

    def candidates(self, word: str) -> set[str]:
        """The word if it is known, or else those that are one slip away."""
        if word in self:
            return {word}
        slips = set()
        for at in range(len(word) + 1):
            head, tail = word[:at], word[at:]
            slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
            slips |= {head + letter + rest for letter in _LETTERS for rest in (tail, tail[1:])}
        return {each for each in slips if each in self}

    def _word_at(self, start: int) -> bytes:
        return self._lines[start : self._lines.index(b'"', start)]
