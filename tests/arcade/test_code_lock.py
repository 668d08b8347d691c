from collections import Counter

import msgspec
import pytest

from app.arcade import IllegalMove, Outcome, Stream
from app.arcade.code_lock import ENGINE
from app.arcade.code_lock.codes import CODES, clue, members, split
from app.arcade.code_lock.engine import State, possible_after


def after(code, *guesses):
    state = State(code)
    for guess in guesses:
        state = ENGINE.apply(state, 0, {"guess": guess})
    return state


@pytest.mark.parametrize(
    ("code", "guess", "expected"),
    [
        ("0123", "0123", (4, 0)),
        ("0123", "3210", (0, 4)),
        ("0123", "4455", (0, 0)),
        ("0011", "0100", (1, 2)),
        ("1234", "1111", (1, 0)),
        ("5505", "0055", (1, 2)),
    ],
)
def test_each_digit_earns_at_most_one_peg(code, guess, expected):
    assert clue(code, guess) == expected


@pytest.mark.parametrize("guess", ["0000", "0011", "5255", "3013", "4210"])
def test_the_solvers_sets_agree_with_the_clues(guess):
    sorted_out = {code: key for key, codes in split(guess).items() for code in members(codes)}
    assert sorted_out == {code: clue(code, guess) for code in CODES}


@pytest.mark.parametrize(("misses", "score"), [(0, 100), (4, 60), (9, 10)])
def test_each_further_guess_costs_ten(misses, score):
    state = after("1234", *["0000"] * misses)
    assert (ENGINE.outcome(state), ENGINE.view(state, 0).worth) == (None, score)
    assert ENGINE.outcome(ENGINE.apply(state, 0, {"guess": "1234"})) == Outcome((score,), True)


def test_ten_misses_score_nothing_and_only_then_show_the_code():
    assert ENGINE.view(after("1234", *["0000"] * 9), 0).code is None
    lost = after("1234", *["0000"] * 10)
    assert (ENGINE.outcome(lost), ENGINE.to_act(lost)) == (Outcome((0,)), ())
    assert ENGINE.view(lost, 0).code == "1234"


def test_a_guess_counts_the_codes_that_it_leaves():
    guesses = after("5555", "0011", "2233", "5555").guesses
    assert [guess.codes_left for guess in guesses] == [4**4, 2**4, 1]


def test_a_final_newline_is_refused():
    with pytest.raises(IllegalMove, match="four digits"):
        after("1234", "1234\n")


def test_the_solver_breaks_every_code_within_five_guesses():
    lengths = Counter()
    for code in CODES:
        state = State(code)
        while ENGINE.to_act(state):
            move = ENGINE.bots[0].move(ENGINE.view(state, 0), (), Stream(""))
            state = ENGINE.apply(state, 0, move)
        assert state.opened
        lengths[len(state.guesses)] += 1
    assert (lengths.total(), max(lengths)) == (1296, 5)
    assert sum(length * count for length, count in lengths.items()) == 5801


def test_any_code_that_fits_the_clues_gives_the_same_view():
    for seed in map(str, range(1000)):
        rolls, code = Stream(seed), ENGINE.setup(seed, 1).code
        guesses = [rolls.pick(CODES) for _ in range(rolls.below(3))]
        state = after(code, *guesses)
        view = ENGINE.view(state, 0)
        other = rolls.pick(members(possible_after(state.guesses)))
        assert ENGINE.view(after(other, *guesses), 0) == view
        assert msgspec.convert(msgspec.to_builtins(view), ENGINE.view_type) == view
