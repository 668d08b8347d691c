"""Codes, clues and Knuth's minimax solver. A set of codes is an integer with a bit for each."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

DIGITS, DIALS = "012345", 4
CODES = tuple(map("".join, product(DIGITS, repeat=DIALS)))
EVERY_CODE = (1 << len(CODES)) - 1

Clue = tuple[int, int]  # exact, partial


def clue(code: str, guess: str) -> Clue:
    exact = sum(a == b for a, b in zip(code, guess, strict=True))
    shared = sum(min(code.count(digit), guess.count(digit)) for digit in DIGITS)
    return exact, shared - exact


def members(codes: int) -> list[str]:
    """The codes in a set, which is held as the bits of one integer."""
    return [code for bit, code in enumerate(CODES) if codes >> bit & 1]


@cache
def split(guess: str) -> dict[Clue, int]:
    """All codes, sorted by the clue that they give this guess."""
    exact = _tally(_with_digit_at(digit, dial) for dial, digit in enumerate(guess))
    shared = _tally(
        _with_more_than(guess[:dial].count(digit), digit) for dial, digit in enumerate(guess)
    )
    return {
        (placed, found - placed): codes
        for found in range(DIALS + 1)
        for placed in range(found + 1)
        if (codes := exact[placed] & shared[found])
    }


@lru_cache(maxsize=4096)  # room for the solver's whole tree
def best_guess(possible: int) -> str:
    """The guess whose worst clue leaves fewest codes; then one that may win; then the lowest."""
    if possible.bit_count() <= 2:
        return members(possible)[0]

    def rank(bit: int) -> tuple[int, bool]:
        worst = max([(possible & codes).bit_count() for codes in split(CODES[bit]).values()])
        return worst, not possible >> bit & 1

    return CODES[min(range(len(CODES)), key=rank)]


@cache
def _with_digit_at(digit: str, dial: int) -> int:
    return sum(1 << bit for bit, code in enumerate(CODES) if code[dial] == digit)


@cache
def _with_more_than(count: int, digit: str) -> int:
    return sum(1 << bit for bit, code in enumerate(CODES) if code.count(digit) > count)


def _tally(sets: Iterable[int]) -> list[int]:
    """Item n holds the codes that are in exactly n of the sets."""
    tally = [EVERY_CODE]
    for codes in sets:
        pairs = zip([*tally, 0], [0, *tally], strict=True)
        tally = [same & ~codes | one_fewer & codes for same, one_fewer in pairs]
    return tally
