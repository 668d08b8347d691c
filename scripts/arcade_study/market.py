"""Scripted players of Market Day."""

from itertools import pairwise, product

from app.arcade import Move
from app.arcade.market_day.rules import MarketView, offer_move
from app.arcade.market_day.stalls import GOODS, LEAST_CONTRAST, VALUES, Goods, contrast, worth
from app.arcade.runner import Runner
from scripts.arcade_study.table import Player, Seat, kind_of


def accepts_any_gain(seat: Seat) -> Move:
    return {"action": "accept" if _open_gain(seat.view) > 0 else "pass"}


def bargains(seat: Seat) -> Move:
    """Narrows down the trader's values, and asks the most that should leave it a share."""
    view = seat.view
    left, suspects = view.turns_left[0], _suspects(seat)
    tried = {turn.offer.change(0) for turn in view.history if turn.offer and turn.seat == 0}
    best, best_gain = None, 0
    for change in product(
        *(range(-mine, theirs + 1) for mine, theirs in zip(*view.stocks, strict=True))
    ):
        gain = view.gain(change)
        if gain > best_gain and change not in tried:
            fair = sum(
                -worth(change, values) * 100 >= gain * (80 - 5 * left) for values in suspects
            )
            if fair * 2 > len(suspects):
                best, best_gain = change, gain
    if _open_gain(view) > 0 and (left == 1 or _open_gain(view) >= best_gain - 1):
        return {"action": "accept"}
    return offer_move(best) if best else {"action": "pass"}


def talks_and_bargains(seat: Seat) -> Move:
    left = seat.view.turns_left[0]
    if not seat.view.history:
        seat.type("what do you want most?")
        seat.type("what can you spare?")
    elif left > 4:
        seat.type("too expensive")
    return bargains(seat)


def _suspects(seat: Seat) -> list[Goods]:
    """The trader's possible values. It never trades at a loss, and Odile says the opposite."""
    view, suspects = seat.view, list(VALUES)
    for turn in view.history:
        if turn.offer and turn.seat == 1:
            suspects = [each for each in suspects if worth(turn.offer.change(1), each) > 0]
    for turn, reply in pairwise(view.history):
        if turn.offer and turn.action == "offer" and turn.seat == 0 and reply.action != "accept":
            gain, change = view.gain(turn.offer.change(0)), turn.offer.change(1)
            suspects = [each for each in suspects if worth(change, each) < gain] or suspects
    for line in seat.talk:
        if line.phrase and kind_of(line) in ("tell", "cheap"):
            end = max if (kind_of(line) == "tell") != (seat.names[1] == "Odile") else min
            good = GOODS.index(str(line.phrase.values["good"]))
            suspects = [each for each in suspects if each[good] == end(each)] or suspects
    return [each for each in suspects if _differ(each, view.values)] or suspects


def _differ(theirs: Goods, mine: Goods) -> bool:
    return contrast(theirs, mine) >= LEAST_CONTRAST


def _open_gain(view: MarketView) -> int:
    return view.gain(view.offer.change(0)) if view.offer and "accept" in view.actions else 0


def offers_that_gain_both(runner: Runner) -> list[bool]:
    """For each of the bot's offers in a finished game."""
    view = runner.view(0)
    return [
        view.gain(turn.offer.change(0)) > 0 and worth(turn.offer.change(1), view.their_values) > 0
        for turn in view.history
        if turn.action == "offer" and turn.seat == 1
    ]


PLAYERS: dict[str, Player] = {
    "Accepts any gain, never offers": accepts_any_gain,
    "Bargains in silence": bargains,
    "Asks, haggles and bargains": talks_and_bargains,
}
