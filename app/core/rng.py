"""Seeded random streams: SHA-256 in counter mode, specified in docs/formats.md."""

from collections.abc import Sequence
from hashlib import sha256
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

_WORDS = Struct(">8I")
_WORD_RANGE = 1 << 32


def derive(seed: str, *labels: str | int) -> str:
    """A new seed that does not give away the one it came from."""
    return sha256(_name(seed, labels) + b"#seed").hexdigest()[:32]


def _name(seed: str, labels: tuple[str | int, ...]) -> bytes:
    # A seed from the command line may hold bytes that are not UTF-8.
    return "/".join((seed, *map(str, labels))).encode("utf-8", "surrogatepass")


class Stream:
    """Draws that depend only on a seed and labels for their purpose and step."""

    __slots__ = ("_block", "_name", "_words")

    def __init__(self, seed: str, *labels: str | int) -> None:
        self._name = _name(seed, labels)
        self._block = 0
        self._words: list[int] = []

    def below(self, bound: int) -> int:
        """A uniform integer from 0 to `bound` - 1."""
        fair = _WORD_RANGE - _WORD_RANGE % bound
        while True:
            if not self._words:
                digest = sha256(b"%b#%d" % (self._name, self._block)).digest()
                self._words = list(_WORDS.unpack(digest)[::-1])
                self._block += 1
            word = self._words.pop()
            if word < fair:
                return word % bound

    def between(self, low: int, high: int) -> int:
        """A uniform integer, both ends included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        roll = self.below(sum(weights))
        for option, weight in zip(options, weights, strict=True):
            if roll < weight:
                return option
            roll -= weight
        raise AssertionError("the roll is below the sum of the weights")

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in options]
