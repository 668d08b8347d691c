"""What one seat knows."""

from msgspec import Struct

from app.arcade.lucky_hand import rules
from app.arcade.lucky_hand.rules import Act, Phase, Result, State
from app.arcade.lucky_hand.showdown import Dice, Rank, rank


class View(Struct, frozen=True):
    seat: int
    hand: int
    hands: int
    phase: Phase
    dealer: int
    turn: int | None
    dice: Dice
    rank: Rank | None
    chips: tuple[int, ...]
    pot: int
    paid: tuple[int, ...]
    staked: tuple[int, ...]
    still_in: tuple[int, ...]
    bet_size: int
    legal: dict[str, int]  # action → its cost; empty unless it is this seat's turn
    barred: dict[str, str]  # the other actions → why not
    acts: tuple[Act, ...]
    began: int
    results: tuple[Result, ...]


def view_of(state: State, seat: int) -> View:
    turn, dice = next(iter(state.waiting), None), state.dice[seat]
    legal, barred = {}, {}
    for action in rules.ACTIONS if turn == seat else ():
        if reason := rules.objection(state, seat, action):
            barred[action] = reason
        else:
            legal[action] = rules.cost(state, seat, action)
    return View(
        seat=seat,
        hand=state.hand,
        hands=rules.HANDS,
        phase=state.phase,
        dealer=state.dealer,
        turn=turn,
        dice=dice,
        rank=rank(dice) if dice else None,
        chips=state.chips,
        pot=sum(state.paid),
        paid=state.paid,
        staked=state.staked,
        still_in=state.still_in,
        bet_size=rules.BET_SIZE.get(state.phase, 0),
        legal=legal,
        barred=barred,
        acts=state.acts,
        began=state.began,
        results=state.results,
    )
