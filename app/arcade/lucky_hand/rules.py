"""The course of a hand: antes, two rounds of betting and the reroll between them."""

from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from app.arcade.contract import IllegalMove
from app.arcade.lucky_hand.showdown import Dice, Pot, Shown, rank, share_pots, uncalled
from app.core.rng import Stream

T = TypeVar("T")
Phase = Literal["first", "reroll", "second", "over"]

CHIPS, HANDS, ANTE, DICE, FACES = 20, 5, 1, 3, 6
BET_SIZE = {"first": 2, "second": 4}
MOST_BETS = 2  # in a round: one bet and one raise
ACTIONS = ("check", "bet", "call", "raise", "fold", "reroll", "keep")


class Act(Struct, frozen=True):
    """A move as the whole table saw it."""

    seat: int
    phase: Phase
    action: str
    cost: int = 0
    die: int | None = None


class Result(Struct, frozen=True):
    hand: int
    began: int  # how many moves had been made before it
    dealer: int
    acts: tuple[Act, ...]
    shown: tuple[Shown, ...]  # empty when all but one folded
    pots: tuple[Pot, ...]
    paid: tuple[int, ...]  # by seat, less what was returned
    returned: tuple[int, ...]
    net: tuple[int, ...]


class State(Struct, frozen=True):
    seed: str
    chips: tuple[int, ...]
    dealer: int
    hand: int = 0
    phase: Phase = "first"
    dice: tuple[Dice, ...] = ()  # empty for a seat that had no chips to ante
    paid: tuple[int, ...] = ()  # in this hand
    staked: tuple[int, ...] = ()  # in this round; it is part of `paid`
    still_in: tuple[int, ...] = ()  # from the dealer's left
    waiting: tuple[int, ...] = ()  # who has yet to act in this round, in order
    bets: int = 0
    acts: tuple[Act, ...] = ()
    began: int = 0
    results: tuple[Result, ...] = ()
    hands: int = HANDS


def begin(seed: str, players: int, hands: int = HANDS, chips: int = CHIPS) -> State:
    return deal(State(seed, (chips,) * players, Stream(seed, "dealer").below(players), hands=hands))


def deal(state: State) -> State:
    """Passes the dealer's chip on, takes the antes and rolls."""
    hand, seats = state.hand + 1, range(len(state.chips))
    dealer = next(seat for seat in _after(state, state.dealer) if state.chips[seat])
    still_in = tuple(seat for seat in _after(state, dealer) if state.chips[seat])
    rolls = Stream(state.seed, "deal", hand)
    dice = [tuple(rolls.between(1, FACES) for _ in range(DICE)) for _ in seats]
    paid = tuple(ANTE * (seat in still_in) for seat in seats)
    dealt = replace(
        state,
        hand=hand,
        dealer=dealer,
        still_in=still_in,
        dice=tuple(dice[seat] if seat in still_in else () for seat in seats),
        chips=tuple(state.chips[seat] - paid[seat] for seat in seats),
        paid=paid,
    )
    return _move_on(_open(dealt, "first"))


def owed(state: State, seat: int) -> int:
    """What this seat must add to match the highest stake."""
    return max(state.staked) - state.staked[seat]


def cost(state: State, seat: int, action: str) -> int:
    """A short stack pays what it has."""
    if action not in ("bet", "call", "raise"):
        return 0
    more = 0 if action == "call" else BET_SIZE[state.phase]
    return min(state.chips[seat], owed(state, seat) + more)


def objection(state: State, seat: int, action: str) -> str:
    """Why the seat to act may not do this, or nothing if it may."""
    drawing = action in ("reroll", "keep")
    if state.phase == "reroll":
        return "" if drawing else "Reroll one die or keep all three."
    if drawing:
        return "Dice are rerolled or kept only between the two rounds of betting."
    if action in ("check", "bet") and state.bets:
        return "There is already a bet to answer."
    if action in ("call", "raise") and not state.bets:
        return "Nobody has bet yet."
    return _objection_to_raise(state, seat) if action == "raise" else ""


def play(state: State, seat: int, action: str, die: int | None = None) -> State:
    if reason := objection(state, seat, action):
        raise IllegalMove(reason)
    if action == "reroll":
        if die is None:
            raise IllegalMove("Say which die to reroll: 1, 2 or 3.")
        die = int(die)  # JSON's integers include 2.0
        face = Stream(state.seed, "reroll", state.hand, seat).between(1, FACES)
        state = replace(state, dice=_put(state.dice, seat, _put(state.dice[seat], die - 1, face)))
    price = cost(state, seat, action)
    act = Act(seat, state.phase, action, price, die if action == "reroll" else None)
    state = replace(
        state,
        chips=_put(state.chips, seat, state.chips[seat] - price),
        paid=_put(state.paid, seat, state.paid[seat] + price),
        staked=_put(state.staked, seat, state.staked[seat] + price),
        waiting=state.waiting[1:],
        acts=(*state.acts, act),
    )
    if action == "fold":
        state = replace(state, still_in=tuple(each for each in state.still_in if each != seat))
    elif action in ("bet", "raise"):
        others = (each for each in _after(state, seat)[:-1] if each in _with_chips(state))
        state = replace(state, bets=state.bets + 1, waiting=tuple(others))
    return _move_on(state)


def _objection_to_raise(state: State, seat: int) -> str:
    if state.bets >= MOST_BETS:
        return "This round has had its one raise."
    if state.chips[seat] <= owed(state, seat):
        return "You have too few chips to raise."
    return "" if len(_with_chips(state)) > 1 else "Nobody has chips left to answer a raise."


def _open(state: State, phase: Phase) -> State:
    waiting = state.still_in if phase == "reroll" else _with_chips(state)
    return replace(state, phase=phase, waiting=waiting, bets=0, staked=(0,) * len(state.chips))


def _move_on(state: State) -> State:
    """Goes on to the next moment when somebody has a choice to make."""
    if len(state.still_in) == 1:
        return _settle(state)
    if state.waiting and (state.phase == "reroll" or state.bets or len(_with_chips(state)) > 1):
        return state
    if state.phase == "second":
        return _settle(state)
    return _move_on(_open(state, "reroll" if state.phase == "first" else "second"))


def _settle(state: State) -> State:
    seats, returned = range(len(state.chips)), uncalled(state.paid)
    paid = tuple(state.paid[seat] - returned[seat] for seat in seats)
    hands = {seat: state.dice[seat] for seat in state.still_in}
    pots, net = share_pots(paid, hands), [-chips for chips in paid]
    for pot in pots:
        for seat, share in zip(pot.winners, pot.shares, strict=True):
            net[seat] += share
    shown = tuple(Shown(seat, dice, rank(dice)) for seat, dice in hands.items() if len(hands) > 1)
    result = Result(
        state.hand, state.began, state.dealer, state.acts, shown, pots, paid, returned, tuple(net)
    )
    state = replace(
        _open(state, "over"),
        chips=tuple(state.chips[seat] + state.paid[seat] + net[seat] for seat in seats),
        paid=(0,) * len(seats),
        waiting=(),
        acts=(),
        began=state.began + len(state.acts),
        results=(*state.results, result),
    )
    return deal(state) if state.hand < state.hands and sum(map(bool, state.chips)) > 1 else state


def _with_chips(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in state.still_in if state.chips[seat])


def _after(state: State, seat: int) -> list[int]:
    """Every seat clockwise, ending on this one."""
    count = len(state.chips)
    return [(seat + step) % count for step in range(1, count + 1)]


def _put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
