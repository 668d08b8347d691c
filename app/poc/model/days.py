"""Calendar days, and the one rule for every daily's streak. Travel never breaks one."""

from collections.abc import Callable
from datetime import date, datetime, timedelta, timezone
from typing import Annotated

from msgspec import Meta, Struct

from app.poc.model.state import Draft, State
from app.poc.model.tables import POSTMARKS, Postmark

DAY = timedelta(days=1)
LocalTime = Annotated[datetime, Meta(tz=True)]  # by the player's clock, in its zone
_MOST_DAYS_FLOWN_BACK = 2  # time zones span 26 hours


class Streak(Struct, frozen=True):
    """The days in a row on which one daily was kept."""

    state: State
    daily: str
    kept: Callable[[date], bool]

    def length(self, now: datetime) -> int:
        """It stays alive until a whole day has been missed, here and where it was last kept."""
        offsets = range(_MOST_DAYS_FLOWN_BACK, -3 if self._lost_to_flight(now) else -2, -1)
        days = (each for offset in offsets if (each := _moved(now.date(), offset)))
        return max(map(self.ending, days))

    def ending(self, day: date) -> int:
        """The days kept in a row, up to and including `day`."""
        return 1 + self.before(day) if self.kept(day) else 0

    def before(self, day: date, now: datetime | None = None) -> int:
        """The days that keeping `day` adds to. Give `now` if it has yet to be played."""
        days, flown = 0, self._follows_flight(day, now)
        while earlier := _moved(day, -1):
            if not self.kept(earlier):
                postmark = self._postmark(day)
                if not (flown or (postmark and postmark.after_flight)):
                    break
                earlier -= DAY
            days, day, flown = days + 1, earlier, False
        return days

    def mark(self, draft: Draft, day: date, now: datetime | None) -> None:
        """Notes where `day` is being played. An event without a time notes nothing."""
        if now:
            known = self._postmark(day)
            flown = bool(known and known.after_flight) or self._follows_flight(day, now)
            zone = (now.utcoffset() or timedelta()) // timedelta(minutes=1)
            draft.put(POSTMARKS, f"{self.daily}/{day}", Postmark(zone, flown))

    def _postmark(self, day: date) -> Postmark | None:
        return self.state.get(POSTMARKS, f"{self.daily}/{day}")

    def _follows_flight(self, day: date, now: datetime | None) -> bool:
        return now is not None and now.date() == day and self._lost_to_flight(now)

    def _lost_to_flight(self, now: datetime) -> bool:
        """Whether yesterday was missed, but has not yet ended where the day before was kept."""
        earlier = _moved(now.date(), -2)
        if earlier is None or self.kept(earlier + DAY) or not self.kept(earlier):
            return False
        postmark = self._postmark(earlier)
        if postmark is None:
            return False
        return now.astimezone(timezone(timedelta(minutes=postmark.zone))).date() < now.date()


def _moved(day: date, days: int) -> date | None:
    """None past either end of the calendar."""
    ordinal = day.toordinal() + days
    return date.fromordinal(ordinal) if 1 <= ordinal <= date.max.toordinal() else None
