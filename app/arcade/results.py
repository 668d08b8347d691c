"""What a save keeps of the arcade's results: dailies, their streaks, and bests."""

from datetime import date

from app.poc.collection.tallies import tally
from app.poc.model.days import Streak
from app.poc.model.state import State
from app.poc.model.tables import DAILIES, ENDLESS, Bests, Daily


def daily_of(state: State, game: str, day: date) -> Daily | None:
    """The result of that day's puzzle, once it has one."""
    return state.get(DAILIES, f"{game}/{day}")


def daily_streak(state: State, game: str) -> Streak:
    """Only a daily solved on its own day counts; the archive does not mend a streak."""

    def kept(day: date) -> bool:
        daily = daily_of(state, game, day)
        return bool(daily and daily.solved and daily.on_the_day)

    return Streak(state, game, kept)


def daily_bests(state: State, game: str) -> Bests:
    """The bests of a puzzle's dailies, the archive's among them."""
    bests, dailies = Bests(), state.rows(DAILIES)
    for key in dailies:
        if key.startswith(f"{game}/"):
            bests = bettered(bests, dailies[key])
    return bests


def endless_bests(state: State, game: str) -> Bests:
    """The bests of Endless alone."""
    bests, overall = state.get(ENDLESS, game) or Bests(), tally(state, f"arcade-best:{game}")
    # Release 1 kept one best for both. If no daily scored it, Endless did.
    if overall > bests.score and overall > daily_bests(state, game).score:
        return Bests(overall, bests.seconds, bests.fewest)
    return bests


def bettered(bests: Bests, result: Daily) -> Bests:
    """`bests` with one more result taken into account."""
    score, count = max(bests.score, result.score), (result.moves, result.seconds)
    if not result.solved:
        return Bests(score, bests.seconds, bests.fewest)
    seconds = result.seconds if bests.seconds is None else min(bests.seconds, result.seconds)
    return Bests(score, seconds, min(bests.fewest or count, count))
