"""What one seat knows."""

from typing import Annotated

from msgspec import Struct

from app.arcade.contract import about
from app.arcade.lucky_hand import rules
from app.arcade.lucky_hand.rules import Act, Phase, Result, State
from app.arcade.lucky_hand.showdown import Dice, Rank, rank


class View(Struct, frozen=True):
    seat: Annotated[int, about("Your seat, from 0")]
    hand: Annotated[int, about("The hand being played, from 1")]
    hands: Annotated[int, about("The most hands in a game")]
    phase: Annotated[Phase, about("A betting round, the reroll, or the end")]
    dealer: Annotated[int, about("The dealer's seat")]
    turn: Annotated[int | None, about("The seat to act; null at the end")]
    dice: Annotated[Dice, about("Your own dice")]
    rank: Annotated[Rank | None, about("Your dice's kind, and the values that break ties")]
    chips: Annotated[tuple[int, ...], about("The stacks, by seat")]
    pot: Annotated[int, about("The chips in the pot")]
    paid: Annotated[tuple[int, ...], about("The chips put in during this hand, by seat")]
    staked: Annotated[tuple[int, ...], about("The chips put in during this round, by seat")]
    still_in: Annotated[tuple[int, ...], about("The seats that hold dice, from the dealer's left")]
    bet_size: Annotated[int, about("A bet or raise in this round")]
    legal: Annotated[dict[str, int], about("On your turn, each action open to you and its cost")]
    barred: Annotated[dict[str, str], about("On your turn, each other action and why not")]
    acts: Annotated[tuple[Act, ...], about("This hand's moves")]
    began: Annotated[int, about("How many moves were made before this hand")]
    results: Annotated[tuple[Result, ...], about("The hands already played")]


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
        hands=state.hands,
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
