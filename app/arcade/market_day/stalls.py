"""Stocks and values that are fair: equal worth, and about the same to gain on every seed."""

from functools import cache
from itertools import permutations, product

from app.core.rng import Stream

Goods = tuple[int, ...]  # a number for each of GOODS

GOODS = ("apples", "bread", "cloth")
STOCKS = tuple(permutations((6, 4, 2)))
OPENING_WORTH = 36
EVEN_GAIN = range(6, 11)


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


@cache
def even_gain(stocks: tuple[Goods, ...], values: tuple[Goods, ...]) -> int:
    """The most that both traders can gain at once."""
    changes = product(*(range(-mine, theirs + 1) for mine, theirs in zip(*stocks, strict=True)))
    return max(min(worth(change, values[0]), -worth(change, values[1])) for change in changes)


def deal(seed: str) -> tuple[tuple[Goods, ...], tuple[Goods, ...]]:
    """Stocks and values, by seat."""
    rolls = Stream(seed, "deal")
    while True:
        stocks = tuple(rolls.shuffled(STOCKS)[:2])
        values = tuple(rolls.pick(tastes(stock)) for stock in stocks)
        if even_gain(stocks, values) in EVEN_GAIN:
            return stocks, values
