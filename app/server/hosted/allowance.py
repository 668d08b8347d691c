"""How often each caller may do something."""

from collections import defaultdict, deque
from collections.abc import Hashable

from app.server.errors import Denied
from app.server.seating import Clock


class Allowance:
    def __init__(self, most: int, seconds: float, clock: Clock) -> None:
        self._most, self._seconds, self._clock = most, seconds, clock
        self._times: dict[Hashable, deque[float]] = defaultdict(lambda: deque(maxlen=most))

    def spend(self, caller: Hashable) -> None:
        """Raises if this would be more than `most` within `seconds`."""
        times, now = self._times[caller], self._clock()
        if len(times) == self._most and now - times[0] < self._seconds:
            raise Denied("too_many_requests", "That is too much at once: wait a moment.")
        times.append(now)
