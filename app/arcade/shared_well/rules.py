"""The well, the secret requests and what each seat may know of them."""

from functools import cache
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from app.arcade.contract import about
from app.core.rng import Stream

SEATS, CAPACITY, BUCKET, SPRING = 4, 100, 10, 4
SHORTEST, LONGEST = 11, 13


class Round(Struct, frozen=True):
    level: int  # before the draw
    steady: int
    asked: tuple[int, ...]  # by seat
    drawn: tuple[int, ...]
    left: int  # after the draw, before the refill

    def grabbed(self, seat: int) -> bool:
        """One over the steady draw is cheek. Two or more is a grab."""
        return self.asked[seat] > self.steady + 1


class Well(Struct, frozen=True):
    length: int
    level: int = CAPACITY
    pending: tuple[int | None, ...] = (None,) * SEATS
    history: tuple[Round, ...] = ()


class WellView(Struct, frozen=True):
    seat: Annotated[int, about("Your seat, from 0")]
    round: Annotated[int, about("From 1; the last one played, once it is over")]
    level: Annotated[int, about("The water in the well now")]
    capacity: Annotated[int, about("The most that the well holds")]
    steady: Annotated[int, about("The most that all four can draw without lowering the well")]
    amounts: Annotated[tuple[int, ...], about("What you may ask for; empty once you have asked")]
    request: Annotated[int | None, about("Your own request, until the reveal")]
    waiting: Annotated[tuple[int, ...], about("The seats yet to ask")]
    totals: Annotated[tuple[int, ...], about("The water drawn so far, by seat")]
    history: Annotated[tuple[Round, ...], about("Each round played; `left` is before the refill")]
    over: Annotated[bool, about("Whether the game has ended")]


def dig(seed: str, *, open_ended: bool = False) -> Well:
    """A new well, with its secret number of rounds. If open-ended, none is sure to be the last."""
    rolls = Stream(seed, "length")
    if not open_ended:
        return Well(rolls.between(SHORTEST, LONGEST))
    length = SHORTEST
    while rolls.below(3) < (2 if length == SHORTEST else 1):  # twelve on average
        length += 1
    return Well(length)


def refilled(left: int) -> int:
    return min(CAPACITY, left + SPRING + left // 4)


@cache
def steady(level: int) -> int:
    """The most that everyone can draw at this level without the well sinking."""
    return max(
        each for each in range(BUCKET) if refilled(level - SEATS * each) >= level or not each
    )


def shared_out(level: int, asked: tuple[int, ...]) -> tuple[int, ...]:
    """Shares round down and the odd drops stay in the well, so equal requests draw alike."""
    total = sum(asked)
    return asked if total <= level else tuple(each * level // total for each in asked)


def dealt_out(level: int, asked: tuple[int, ...], first: int) -> tuple[int, ...]:
    """The odd drops go to the shares that lost most by rounding; ties, clockwise from `first`."""
    shares, total = shared_out(level, asked), sum(asked)
    if total <= level:
        return shares
    owed = sorted(range(SEATS), key=lambda at: (-(asked[at] * level % total), (at - first) % SEATS))
    lucky = owed[: level - sum(shares)]
    return tuple(share + (seat in lucky) for seat, share in enumerate(shares))


def waiting(well: Well) -> tuple[int, ...]:
    """The seats that have yet to ask this round."""
    if len(well.history) >= well.length:
        return ()
    return tuple(seat for seat, amount in enumerate(well.pending) if amount is None)


def ask(well: Well, seat: int, amount: int, *, deals_odd_drops: bool = False) -> Well:
    """Takes a seat's request, and ends the round once all are in."""
    pending = (*well.pending[:seat], amount, *well.pending[seat + 1 :])
    asked = tuple(each for each in pending if each is not None)
    if len(asked) < SEATS:
        return replace(well, pending=pending)
    if deals_odd_drops:
        drawn = dealt_out(well.level, asked, first=len(well.history))
    else:
        drawn = shared_out(well.level, asked)
    played = Round(well.level, steady(well.level), asked, drawn, well.level - sum(drawn))
    return Well(well.length, refilled(played.left), history=(*well.history, played))


def totals(well: Well) -> tuple[int, ...]:
    return tuple(map(sum, zip((0,) * SEATS, *(each.drawn for each in well.history), strict=True)))


def view_of(well: Well, seat: int) -> WellView:
    yet = waiting(well)
    return WellView(
        seat=seat,
        round=len(well.history) + bool(yet),
        level=well.level,
        capacity=CAPACITY,
        steady=steady(well.level),
        amounts=tuple(range(BUCKET + 1)) if seat in yet else (),
        request=well.pending[seat],
        waiting=yet,
        totals=totals(well),
        history=well.history,
        over=not yet,
    )
