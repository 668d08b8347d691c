"""Code Lock's rules and bots."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from app.arcade.code_lock.codes import (
    CODES,
    DIALS,
    DIGITS,
    EVERY_CODE,
    best_guess,
    clue,
    members,
    split,
)
from app.arcade.contract import Bot, Engine, IllegalMove, Line, Move, Outcome, about
from app.core.rng import Stream

TRIES = 10


class Guess(Struct, frozen=True):
    digits: str
    exact: int
    partial: int
    codes_left: int  # how many codes fit every clue up to this one


class State(Struct, frozen=True):
    code: str
    guesses: tuple[Guess, ...] = ()

    @property
    def opened(self) -> bool:
        return bool(self.guesses) and self.guesses[-1].exact == DIALS

    @property
    def over(self) -> bool:
        return self.opened or len(self.guesses) == TRIES


class View(Struct, frozen=True):
    seat: Annotated[int, about("Your seat, from 0")]
    dials: Annotated[int, about("How many digits the code has")]
    digits: Annotated[str, about("The digits that it may use")]
    guesses: Annotated[tuple[Guess, ...], about("Your guesses, each with its clue")]
    guesses_left: Annotated[int, about("How many tries remain")]
    worth: Annotated[int, about("The score if the next guess opens it; at the end, the score")]
    opened: Annotated[bool, about("Whether the lock is open")]
    code: Annotated[str | None, about("Null until the end")]


def possible_after(guesses: Sequence[Guess]) -> int:
    possible = EVERY_CODE
    for guess in guesses:
        possible &= split(guess.digits)[guess.exact, guess.partial]
    return possible


class Locksmith(Bot[View]):
    name = "Locksmith"
    about = "Plans for the worst clue, and never needs more than five guesses."

    def move(self, view: View, talk: Sequence[Line], rolls: Stream) -> Move:
        return {"guess": best_guess(possible_after(view.guesses))}


class Hunch(Bot[View]):
    name = "Hunch"
    about = "Tries any code that fits the clues so far."

    def move(self, view: View, talk: Sequence[Line], rolls: Stream) -> Move:
        return {"guess": rolls.pick(members(possible_after(view.guesses)))}


class CodeLock(Engine[State, View]):
    view_type = View
    bots = (Locksmith(), Hunch())

    def setup(self, seed: str, players: int) -> State:
        return State(Stream(seed, "code-lock").pick(CODES))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.over else (0,)

    def view(self, state: State, seat: int) -> View:
        return View(
            seat=seat,
            dials=DIALS,
            digits=DIGITS,
            guesses=state.guesses,
            guesses_left=TRIES - len(state.guesses),
            worth=_worth(state),
            opened=state.opened,
            code=state.code if state.over else None,
        )

    def apply(self, state: State, seat: int, move: Move) -> State:
        digits = move["guess"]
        if digits not in CODES:  # in Python, the schema's $ lets a final newline through
            raise IllegalMove("A guess is four digits from 0 to 5.")
        answer = clue(state.code, digits)
        left = possible_after(state.guesses) & split(digits)[answer]
        return State(state.code, (*state.guesses, Guess(digits, *answer, left.bit_count())))

    def default_move(self, state: State, seat: int) -> Move:
        return {"guess": CODES[0]}

    def outcome(self, state: State) -> Outcome | None:
        return Outcome((_worth(state),), state.opened) if state.over else None


def _worth(state: State) -> int:
    opening_guess = len(state.guesses) + (not state.opened)
    return 110 - 10 * opening_guess
