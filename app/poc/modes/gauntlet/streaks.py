"""The streak of cleared Gauntlets, and what it pays. Travel never breaks one."""

from datetime import date, datetime, timedelta, timezone

from app.poc.model.days import DAY
from app.poc.model.ruleset import Ruleset, evaluate
from app.poc.model.state import State
from app.poc.modes.gauntlet.runs import run_of

_MOST_DAYS_FLOWN_BACK = 2  # time zones span 26 hours


def streak_ending(state: State, day: date) -> int:
    """The days cleared in a row, up to and including `day`."""
    return 1 + _streak_before(state, day) if run_of(state, day).cleared else 0


def streak(state: State, now: datetime) -> int:
    """It stays alive until a whole day has been missed, both here and where it was last kept."""
    today = now.date()
    offsets = range(_MOST_DAYS_FLOWN_BACK, -3 if _lost_to_flight(state, now) else -2, -1)
    days = (each for offset in offsets if (each := _moved(today, offset)))
    return max(streak_ending(state, each) for each in days)


def _lost_to_flight(state: State, now: datetime) -> bool:
    """Whether yesterday was missed, but has not yet ended where the day before it was cleared."""
    earlier = _moved(now.date(), -2)
    if earlier is None or run_of(state, earlier + DAY).cleared:
        return False
    run = run_of(state, earlier)
    if not run.cleared or run.zone is None:
        return False
    return now.astimezone(timezone(timedelta(minutes=run.zone))).date() < now.date()


def follows_flight(state: State, day: date, now: datetime | None) -> bool:
    """Whether `day` is today, and the streak is to forgive the day before it."""
    return now is not None and now.date() == day and _lost_to_flight(state, now)


def zone_of(now: datetime) -> int:
    return (now.utcoffset() or timedelta()) // timedelta(minutes=1)


def clear_gold(rules: Ruleset, state: State, day: date, now: datetime | None = None) -> int:
    """What clearing `day` pays, with that day counted in the streak."""
    days = 1 + _streak_before(state, day, flown=follows_flight(state, day, now))
    return evaluate(rules.gauntlet.clear_gold, min(days, rules.gauntlet.streak_cap))


def _streak_before(state: State, day: date, *, flown: bool = False) -> int:
    days = 0
    while before := _moved(day, -1):
        if not run_of(state, before).cleared:
            if not (flown or run_of(state, day).after_flight):
                break
            before -= DAY
        days, day, flown = days + 1, before, False
    return days


def _moved(day: date, days: int) -> date | None:
    """None past either end of the calendar."""
    ordinal = day.toordinal() + days
    return date.fromordinal(ordinal) if 1 <= ordinal <= date.max.toordinal() else None
