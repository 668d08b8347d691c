"""Calendar days, and streaks of them."""

from collections.abc import Callable
from datetime import date, timedelta

DAY = timedelta(days=1)


def days_running(kept: Callable[[date], bool], last: date) -> int:
    """How many days in a row were kept, counting back from `last`."""
    days = 0
    while last.toordinal() > days and kept(last - DAY * days):
        days += 1
    return days
