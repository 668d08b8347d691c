"""A save's runs: the last, the one in progress, and each day's."""

from datetime import date

from app.poc.collection.tallies import tally
from app.poc.model.days import Streak
from app.poc.model.state import State
from app.poc.modes.playthrough.tables import PLAYTHROUGHS, Run


def runs_begun(state: State) -> int:
    return tally(state, "playthroughs")


def last_run(state: State) -> Run | None:
    return state.get(PLAYTHROUGHS, str(runs_begun(state)))


def open_run(state: State) -> Run | None:
    """The run in progress, or one that has ended with a recruit still to be kept."""
    run = last_run(state)
    return run if run and (run.keepsakes or not run.over) else None


def daily_number(state: State, day: date) -> int:
    """Which run was the first try at that day's daily, or 0."""
    return tally(state, f"daily-run:{day.isoformat()}")


def daily_run(state: State, day: date) -> Run | None:
    return state.get(PLAYTHROUGHS, str(daily_number(state, day)))


def daily_runs(state: State) -> Streak:
    """The daily's streak. A day is kept by playing its first try to the end, won or lost."""

    def kept(day: date) -> bool:
        run = daily_run(state, day)
        return run is not None and run.phase in ("won", "lost")

    return Streak(state, "playthrough", kept)
