"""How one neighbour stands with another: a grudge for greed, and favour for restraint."""

from dataclasses import dataclass
from typing import NamedTuple

from app.arcade.shared_well.rules import Round, WellView
from app.arcade.shared_well.village.minutes import Minutes, Said

DROUGHT = 55  # at this level or under, feuds give way to any fair proposal
_DEEPEST = 4  # how far past its patience a grudge can go, so that any can be mended
_LIE, _INSULT, _COURTESY = 2, 2, 2


class Temper(NamedTuple):
    patience: int  # the grudge that it bears without hitting back
    forgets: int = 1  # how much of a grudge a fair round wears off
    price: int = 1  # the favour that one extra drop costs
    favour: int = 0  # at the start
    remembers_a_lie: int = 4  # rounds


@dataclass
class Standing:
    grudge: int = 0
    favour: int = 0
    excess: int = 0  # what it took last round beyond what was allowed
    lied_in: int | None = None
    apologies: int = 0
    praised: bool = False
    avenging: bool = False  # a reprisal that was announced is not greed, or feuds would never end


def standing(view: WellView, minutes: Minutes, temper: Temper, seat: int) -> Standing:
    """How the view's seat stands with another, after all that has been said and drawn."""
    now = Standing(favour=temper.favour)
    for number in range(minutes.now + 1):
        theirs, replies = minutes.of(seat, number), minutes.of(view.seat, number)
        allowed = 0
        for said in theirs:
            _hear(now, said)
            allowed = said.amount if said.kind == "need" else allowed
        for said in replies:
            if said.kind == "agree":
                allowed = max(allowed, said.amount)
            elif said.values.get("at") == seat:
                allowed = said.amount if said.kind in ("grant", "limit") else allowed
                now.grudge += _INSULT * (said.kind == "riled")
                now.favour += _COURTESY * bool(said.values.get("obliged"))
        if number < minutes.now:
            pledge = minutes.pledge(seat, number) if theirs else None
            _see(now, temper, view.history[number], seat, allowed, pledge)
            if pledge is not None and view.history[number].asked[seat] > pledge:
                now.lied_in, now.grudge = number, now.grudge + _LIE
        now.grudge = min(now.grudge, temper.patience + _DEEPEST)
    return now


def _hear(now: Standing, said: Said) -> None:
    if said.kind == "apologise" and now.grudge:
        now.apologies += 1  # the first clears a grudge, the second halves it, and the rest are wind
        now.grudge = {1: 0, 2: now.grudge // 2}.get(now.apologies, now.grudge)
    elif said.kind == "curbed":
        now.grudge = 0
    elif said.kind == "praise" and not now.praised:
        now.praised, now.favour = True, now.favour + 1
    elif said.kind in ("reprisal", "calm"):
        now.avenging = said.kind == "reprisal"


def _see(
    now: Standing, temper: Temper, played: Round, seat: int, allowed: int, pledge: int | None
) -> None:
    asked = played.asked[seat]
    over = asked - played.steady
    now.excess = 0 if now.avenging else max(0, asked - max(allowed, played.steady))
    if over > 0:
        now.favour = max(0, now.favour - over * temper.price)
    else:
        now.favour += 1 - over + (pledge is not None and asked <= pledge <= played.steady)
    if now.excess:
        now.grudge += now.excess
    elif played.level <= DROUGHT and over <= 0:
        now.grudge = 0
    else:
        now.grudge = max(0, now.grudge - temper.forgets + min(0, over))
