"""The short code that a challenge page ends with. It has a checksum, and no signature.

The page's script finishes a code from its stem: see resources/page/reply.js.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice
from typing import NamedTuple

from app.core.errors import BadInput, TooNew
from app.ledger import links
from app.ledger.link_text import Sighting, sightings

VERSION = 1
LETTER = "g"
PREFIX = f"gamr://{LETTER}/"
CARD_TAGS = 32**6

_DIGITS = "abcdefghijklmnopqrstuvwxyz234567"
_MODULUS = 1_048_573  # a prime, so that no changed digit or swapped pair goes unnoticed
_HEAD, _CHECKSUM = 3, 4
_WIDTHS = 1, 6, 1, 2, 2  # of the numbers in a reply, in order
_MOST_TRIED = 256


class Reply(NamedTuple):
    ruleset: int  # its place among the Classic rulesets
    card: int  # the tag of the card that was sent
    loan: int  # the place of the borrowed fighter among those offered
    tries: int
    hp: int  # what the winner had left
    moves: tuple[int, ...]


def stem(ruleset: int, card: int, loan: int) -> list[int]:
    """The digits that are known before the battle."""
    numbers = zip((ruleset, card, loan), _WIDTHS, strict=False)
    return [number >> 5 * place & 31 for number, width in numbers for place in range(width)[::-1]]


def find(text: str) -> Reply | None:
    """The first whole reply code in any text. None if the text is better read as a link."""
    problems: list[BadInput] = []
    for sighting in islice(sightings(text), _MOST_TRIED):
        if sighting.letter == LETTER:
            try:
                return _read(sighting)
            except BadInput as problem:
                problems.append(problem)
    if not problems:
        return None
    with suppress(links.BadLink):
        links.unpack(text)
        return None
    raise problems[0]


def _read(sighting: Sighting) -> Reply:
    if len(sighting.digits) < _HEAD:
        raise _cut()
    version, *size = _values(sighting.digits[:_HEAD])
    length = _HEAD + _number(size) + _CHECKSUM
    digits = _values(sighting.digits[:length])
    if len(digits) < length or _number(digits[:-_CHECKSUM]) % _MODULUS != _number(
        digits[-_CHECKSUM:]
    ):
        raise _cut() if len(sighting.surely_link(length)) < length else _altered()
    if version > VERSION:
        raise newer()
    body = iter(digits[_HEAD:-_CHECKSUM])
    ruleset, card, loan, tries, hp = (_number([*islice(body, width)]) for width in _WIDTHS)
    moves = [move for pair in body for move in divmod(pair, 5)]
    if not (version and tries and moves):
        raise _altered()
    return Reply(ruleset, card, loan, tries, hp, tuple(moves if moves[-1] else moves[:-1]))


def newer() -> TooNew:
    """The refusal for a code that only a later Gamr can read."""
    return TooNew("That reply code was made by a newer version of Gamr: update to open it.")


def _cut() -> BadInput:
    return BadInput("That reply code has been cut short: copy all of it, or ask for it again.")


def _altered() -> BadInput:
    return BadInput("That reply code has been changed since it was made: ask for it again.")


def _values(letters: str) -> list[int]:
    if "?" in letters:
        raise _altered()
    return [_DIGITS.index(letter) for letter in letters]


def _number(digits: Sequence[int]) -> int:
    return reduce(lambda number, digit: number * 32 + digit, digits, 0)
