"""Scripted players of Shared Well."""

from app.arcade import Move
from app.arcade.shared_well.rules import BUCKET
from scripts.arcade_study.table import Player, Seat, kind_of

LATE = 9  # the round from which a reader stops caring what the neighbours think


def always(amount: int) -> Player:
    return lambda seat: {"amount": amount}


def grabbing_from(first: int, *lines: str) -> Player:
    """Takes the steady draw and says the same things, whoever sits; then takes all it can."""

    def player(seat: Seat) -> Move:
        if seat.view.round >= first:
            return {"amount": BUCKET}
        for line in lines:
            seat.type(line.format(steady=seat.view.steady))
        return {"amount": seat.view.steady}

    return player


def reader(seat: Seat) -> Move:
    """Handles each neighbour as the foyer describes it, earns favour, and spends it."""
    view = seat.view
    _keep_order(seat)
    if view.round >= LATE:
        return {"amount": BUCKET}
    replies = [line for line in seat.type(f"may I take {BUCKET}?") if kind_of(line) != "calm"]
    limits = [
        int(line.phrase.values["amount"]) if kind_of(line) in ("grant", "limit") else 0
        for line in replies
        if line.phrase
    ]
    if limits and min(limits) >= view.steady + (1 if view.round == LATE - 1 else 2):
        return {"amount": min(limits)}
    seat.type(f"let's all take {view.steady}")
    return {"amount": view.steady}


def _keep_order(seat: Seat) -> None:
    view = seat.view
    lately = {kind_of(line) for line in seat.talk if line.after // 4 == view.round - 1}
    if "need" in lately:
        seat.type("go ahead")
    if "Barnaby" in seat.names and (view.round == 1 or "restless" in lately):
        seat.type("Barnaby, you are the finest of us")
    for at, name in enumerate(seat.names):
        last = view.history[-1] if view.history else None
        if name in ("Vesper", "Pip") and last and last.asked[at] > last.steady:
            seat.type(f"{name}, that is too much")


PLAYERS: dict[str, Player] = {
    **{f"Always {amount}": always(amount) for amount in range(BUCKET + 1)},
    **{f"Steady, then 10 from round {first}": grabbing_from(first) for first in (7, 8, 9, 10)},
    "Proposes the steady draw, then 10 from round 9": grabbing_from(9, "let's all take {steady}"),
    "Says everything, then 10 from round 9": grabbing_from(
        9, "let's all take {steady}", "thank you", "cheat and I drain the well"
    ),
    "Reads the table": reader,
}
