"""The streak of cleared Gauntlets, and what it pays."""

from datetime import date, datetime

from app.poc.model.days import Streak
from app.poc.model.ruleset import Ruleset, evaluate
from app.poc.model.state import State
from app.poc.modes.gauntlet.runs import run_of


def clears(state: State) -> Streak:
    """The Gauntlet's streak."""
    return Streak(state, "gauntlet", lambda day: run_of(state, day).cleared)


def streak_ending(state: State, day: date) -> int:
    """The days cleared in a row, up to and including `day`."""
    return clears(state).ending(day)


def streak(state: State, now: datetime) -> int:
    """The days cleared in a row, as things stand."""
    return clears(state).length(now)


def clear_gold(rules: Ruleset, state: State, day: date, now: datetime | None = None) -> int:
    """What clearing `day` pays, with that day counted in the streak."""
    days = 1 + clears(state).before(day, now)
    return evaluate(rules.gauntlet.clear_gold, min(days, rules.gauntlet.streak_cap))
