"""Stocks and values that are fair: about the same to gain on every seed."""

from collections import Counter
from functools import cache
from itertools import permutations, product

from app.core.rng import Stream

Goods = tuple[int, ...]  # a number for each of GOODS

GOODS = ("apples", "bread", "cloth")
STOCKS = tuple(permutations((6, 4, 2)))
OPENING_WORTH = 36
EVEN_GAIN = range(6, 11)
VALUES: tuple[Goods, ...] = tuple(product(range(1, 6), repeat=len(GOODS)))
ANY_EVEN_GAIN = range(10, 14)
LEAST_CONTRAST = 8


def worth(goods: Goods, values: Goods) -> int:
    return goods[0] * values[0] + goods[1] * values[1] + goods[2] * values[2]


@cache
def tastes(stock: Goods) -> tuple[Goods, ...]:
    """The values that a trader who opens with this stock may have."""
    return tuple(
        values
        for values in product(range(1, 6), repeat=len(GOODS))
        if worth(stock, values) == OPENING_WORTH and len(set(values)) > 1
    )


def even_gain(stocks: tuple[Goods, ...], values: tuple[Goods, ...]) -> int:
    """The most that both traders can gain at once."""
    changes = product(*(range(-mine, theirs + 1) for mine, theirs in zip(*stocks, strict=True)))
    return max(min(worth(change, values[0]), -worth(change, values[1])) for change in changes)


@cache
def fair_values(stocks: tuple[Goods, ...]) -> tuple[tuple[Goods, ...], ...]:
    """The pairs of values that may be dealt. Neither half of a pair gives the other away."""
    pairs = [each for each in product(*map(tastes, stocks)) if even_gain(stocks, each) in EVEN_GAIN]
    while True:
        partners = Counter(half for pair in pairs for half in enumerate(pair))
        kept = [pair for pair in pairs if all(partners[half] > 1 for half in enumerate(pair))]
        if kept == pairs:
            return tuple(kept)
        pairs = kept


def deal(seed: str) -> tuple[tuple[Goods, ...], tuple[Goods, ...]]:
    """Stocks and values, by seat. Both stalls open at the same worth."""
    rolls = Stream(seed, "deal")
    while True:
        stocks = tuple(rolls.shuffled(STOCKS)[:2])
        if pairs := fair_values(stocks):
            return stocks, rolls.pick(pairs)


def contrast(mine: Goods, theirs: Goods) -> int:
    """How far two traders disagree on the rate between some two goods. At 0, no trade pays both."""
    pairs = permutations(range(len(GOODS)), 2)
    return max(mine[one] * theirs[other] - mine[other] * theirs[one] for one, other in pairs)


def deal_any(seed: str) -> tuple[tuple[Goods, ...], tuple[Goods, ...]]:
    """Stocks and any values from 1 to 5, by seat, so long as there is enough for both to gain."""
    rolls = Stream(seed, "deal")
    while True:
        stocks, values = tuple(rolls.shuffled(STOCKS)[:2]), (rolls.pick(VALUES), rolls.pick(VALUES))
        if contrast(*values) >= LEAST_CONTRAST and even_gain(stocks, values) in ANY_EVEN_GAIN:
            return stocks, values
