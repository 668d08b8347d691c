"""Art that a frame has no time to draw waits for the next, so that a screen shows at once."""

from math import inf
from time import perf_counter

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

_BUDGET_MS = 10
_OPENING_MS = 35  # from a click, for a screen to be built and its art begun
_BREATH_MS = 4  # between frames, so that input goes first


class FillIn:
    def __init__(self) -> None:
        self._budget_ms = 0  # a launch's first frame draws none
        self._deadline: float | None = None
        self._is_painting = False
        self._waiting: set[QWidget] = set()  # not weak: nothing else holds a list's viewport

    @property
    def is_first_frame(self) -> bool:
        return not self._budget_ms

    def begin_screen(self) -> None:
        """The longer that a screen takes to build, the less of its art it waits for."""
        if not self.is_first_frame:
            self._deadline = perf_counter() * 1000 + _OPENING_MS

    def postpones(self, painter: QPainter) -> bool:
        """Ask before drawing anything slow. If it says yes, the widget is painted again soon."""
        widget = painter.device()
        if not isinstance(widget, QWidget):
            return False  # a picture must be whole
        now = perf_counter() * 1000
        if self._deadline is None:
            self._deadline = now + self._budget_ms
        if not self._is_painting:
            self._is_painting = True
            QTimer.singleShot(0, self._breathe)  # once this frame is painted
        if now < self._deadline:
            return False
        self._waiting.add(widget)
        return True

    def finish(self) -> None:
        """Returns once all that is on show is drawn."""
        self._next_frame()
        self._deadline = inf
        QCoreApplication.sendPostedEvents()
        self._deadline = None

    def _breathe(self) -> None:
        QTimer.singleShot(_BREATH_MS, self._next_frame)

    def _next_frame(self) -> None:
        # It grows, or a widget whose art overflows the cache would never be finished.
        self._budget_ms = max(_BUDGET_MS, self._budget_ms + 1) if self._waiting else _BUDGET_MS
        self._deadline, self._is_painting = None, False
        for widget in filter(isValid, list(self._waiting)):
            widget.update()
        self._waiting.clear()


FILL_IN = FillIn()
