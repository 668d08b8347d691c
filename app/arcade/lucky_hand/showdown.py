"""What beats what, and who takes which pot."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

from msgspec import Struct

Dice = tuple[int, ...]
Kind = Literal["high", "pair", "straight", "triple"]
KINDS: tuple[Kind, ...] = ("high", "pair", "straight", "triple")  # the weakest first


class Rank(Struct, frozen=True):
    kind: Kind
    values: tuple[int, ...]  # what breaks a tie within the kind, in order


class Shown(Struct, frozen=True):
    seat: int
    dice: Dice
    rank: Rank


class Pot(Struct, frozen=True):
    chips: int
    contenders: tuple[int, ...]
    winners: tuple[int, ...]
    shares: tuple[int, ...]  # by winner


@cache
def rank(dice: Dice) -> Rank:
    low, middle, high = sorted(dice)
    if low == high:
        return Rank("triple", (high,))
    if middle in (low, high):
        return Rank("pair", (middle, low + high - middle))
    if high - low == 2:
        return Rank("straight", (high,))
    return Rank("high", (low + middle + high, high, middle))


@cache
def strength(dice: Dice) -> tuple[int, ...]:
    """Better hands compare as greater."""
    ranked = rank(dice)
    return KINDS.index(ranked.kind), *ranked.values


def uncalled(paid: Sequence[int]) -> tuple[int, ...]:
    """By seat, the chips that nobody matched. They go back to their owner."""
    matched = sorted(paid)[-2]
    return tuple(max(0, chips - matched) for chips in paid)


def share_pots(paid: Sequence[int], hands: Mapping[int, Dice]) -> tuple[Pot, ...]:
    """The main pot, then any side pot. `hands` are those still in, from the dealer's left."""
    pots, floor = [], 0
    for level in sorted({paid[seat] for seat in hands}):
        chips = sum(min(each, level) - min(each, floor) for each in paid)
        contenders = tuple(seat for seat in hands if paid[seat] >= level)
        best = max(strength(hands[seat]) for seat in contenders)
        winners = tuple(seat for seat in contenders if strength(hands[seat]) == best)
        even, odd = divmod(chips, len(winners))
        shares = tuple(even + (place < odd) for place in range(len(winners)))
        pots.append(Pot(chips, contenders, winners, shares))
        floor = level
    return tuple(pots)
