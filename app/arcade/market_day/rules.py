"""Offers, trades and turns, and what each trader may know of them."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from app.arcade.contract import IllegalMove, Move, about
from app.arcade.market_day.stalls import GOODS, Goods, worth
from app.core.wording import Term

TURNS_EACH = 8


class Offer(Struct, frozen=True):
    seat: int  # who made it, and so who gives `give`
    give: Goods
    get: Goods

    def change(self, seat: int) -> Goods:
        """What it would do to a seat's stock."""
        sign = 1 if seat == self.seat else -1
        return tuple(sign * (got - given) for given, got in zip(self.give, self.get, strict=True))


class Turn(Struct, frozen=True):
    seat: int
    action: str
    offer: Offer | None = None  # the one made or accepted


class Market(Struct, frozen=True):
    opening: tuple[Goods, ...]
    stocks: tuple[Goods, ...]
    values: tuple[Goods, ...]
    offer: Offer | None = None
    history: tuple[Turn, ...] = ()
    turns: int = TURNS_EACH  # for each trader


class MarketView(Struct, frozen=True):
    seat: Annotated[int, about("Your seat, from 0")]
    goods: Annotated[tuple[str, ...], about("The order of every list of three")]
    opening: Annotated[tuple[Goods, ...], about("The stocks at the start, by seat")]
    stocks: Annotated[tuple[Goods, ...], about("The stocks now, by seat")]
    values: Annotated[Goods, about("What one of each good is worth to you")]
    worth: Annotated[int, about("Your stock at your values")]
    offer: Annotated[
        Offer | None, about("The open offer; its maker's `seat` would `give` and `get`")
    ]
    actions: Annotated[tuple[str, ...], about("What you may do now")]
    turns_left: Annotated[tuple[int, ...], about("By seat")]
    pass_closes: Annotated[bool, about("Whether a pass now closes the market")]
    history: Annotated[tuple[Turn, ...], about("Each turn, with the offer made or accepted")]
    over: Annotated[bool, about("Whether the game has ended")]
    their_values: Annotated[Goods | None, about("Null until the end")]

    def gain(self, change: Goods) -> int:
        return worth(change, self.values)


def to_act(market: Market) -> tuple[int, ...]:
    turns = market.history
    closed = len(turns) > 1 and turns[-1].action == turns[-2].action == "pass"
    return () if closed or len(turns) >= 2 * market.turns else (len(turns) % 2,)


def offer_move(change: Goods) -> Move:
    """The offer that would change its maker's stock by this much."""
    counts = list(zip(GOODS, change, strict=True))
    return {
        "action": "offer",
        "give": {good: -count for good, count in counts if count < 0},
        "get": {good: count for good, count in counts if count > 0},
    }


def play(market: Market, seat: int, move: Move) -> Market:
    if move["action"] == "pass":
        return replace(market, history=(*market.history, Turn(seat, "pass")))
    if move["action"] == "offer":
        made = _offer(market, seat, move)
        return replace(market, offer=made, history=(*market.history, Turn(seat, "offer", made)))
    offer = market.offer
    if offer is None:
        raise IllegalMove("There is no open offer to accept.")
    if offer.seat == seat:
        raise IllegalMove("You cannot accept your own offer.")
    stocks = tuple(
        tuple(map(sum, zip(stock, offer.change(owner), strict=True)))
        for owner, stock in enumerate(market.stocks)
    )
    history = (*market.history, Turn(seat, "accept", offer))
    return replace(market, stocks=stocks, offer=None, history=history)


def _offer(market: Market, seat: int, move: Move) -> Offer:
    give, get = _counts(move.get("give", {})), _counts(move.get("get", {}))
    if give == get:
        raise IllegalMove("An offer must move at least one good.")
    mine, theirs = market.stocks[seat], market.stocks[1 - seat]
    for index, good in enumerate(GOODS):
        if give[index] > mine[index]:
            raise IllegalMove(
                "Your stock of {good} is only {count}.", good=Term(good), count=mine[index]
            )
        if get[index] > theirs[index]:
            raise IllegalMove(
                "Their stock of {good} is only {count}.", good=Term(good), count=theirs[index]
            )
    return Offer(seat, give, get)


def _counts(named: Mapping[str, int]) -> Goods:
    for good in named:
        if good not in GOODS:
            raise IllegalMove(
                "“{good}” is not sold here: the goods are apples, bread and cloth.", good=good[:40]
            )
    return tuple(named.get(good, 0) for good in GOODS)


def view_of(market: Market, seat: int) -> MarketView:
    acting, played = to_act(market), len(market.history)
    theirs = market.offer is not None and market.offer.seat != seat
    actions = ("offer", "accept", "pass") if theirs else ("offer", "pass")
    return MarketView(
        seat=seat,
        goods=GOODS,
        opening=market.opening,
        stocks=market.stocks,
        values=market.values[seat],
        worth=worth(market.stocks[seat], market.values[seat]),
        offer=market.offer if acting else None,
        actions=actions if seat in acting else (),
        turns_left=(market.turns - (played + 1) // 2, market.turns - played // 2)
        if acting
        else (0, 0),
        pass_closes=bool(acting and played and market.history[-1].action == "pass"),
        history=market.history,
        over=not acting,
        their_values=None if acting else market.values[1 - seat],
    )
