"""Where the cards of a hand lie. Those that matter lie whole, and the rest overlap."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

# In card widths.
_LEAST_STEP = 0.34  # so that a card's corner always shows; never under 20 px
_MOST_STEP = 2 / 3
_WHOLE_STEP = 1.1
CAPTIONED_STEP = 2.9  # a card, and its matchups in words beside it


class Fan:
    def __init__(self, wanted_whole: Sequence[bool], width: float, room: float) -> None:
        count, self._width = len(wanted_whole), width
        self.captioned = count * CAPTIONED_STEP * width <= room
        if self.captioned:
            steps = [CAPTIONED_STEP * width] * count
        else:
            covered, apart = wanted_whole[:-1], _WHOLE_STEP * width
            whole = sum(covered)
            step = (room - width - whole * apart) / max(1, len(covered) - whole)
            if step >= width:
                step = min(step, apart)
            else:
                step = max(20, _LEAST_STEP * width, min(_MOST_STEP * width, step))
            steps = [*(apart if each else step for each in covered), width]
        self.lefts = [0.0, *accumulate(steps)]
        self.length = self.lefts.pop()

    def showing(self, row: int) -> float:
        """How much of a card's width the next one leaves in sight."""
        following = self.lefts[row + 1] if row + 1 < len(self.lefts) else self.length
        return min(self._width, following - self.lefts[row])

    def nearest(self, x: float) -> int:
        return max(0, bisect_right(self.lefts, x) - 1)

    def row_at(self, x: float) -> int:
        """-1 where there is no card."""
        row, reach = self.nearest(x), self._width * (CAPTIONED_STEP if self.captioned else 1)
        return row if self.lefts and 0 <= x - self.lefts[row] <= reach else -1
