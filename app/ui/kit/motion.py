"""Animation as a list of beats. It only shows what is already saved, so it can always be cut."""

from collections import deque
from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QElapsedTimer, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from app.play.options import Options

_PACE = {"relaxed": 1.0, "brisk": 0.5, "instant": 0.0}
_FRAME_MS = 16


def pace(options: Options) -> float:
    """What every duration is multiplied by."""
    return 0 if options.reduced_motion else _PACE[options.speed]


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """Eases from 0 to 1, passing 1 on the way."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def span(t: float, start: float, end: float) -> float:
    """How far `t` is through the stretch from `start` to `end`, from 0 to 1."""
    return max(0.0, min(1.0, (t - start) / (end - start)))


class Beat(Struct, frozen=True):
    """`begin` runs once; `frame` runs with t from 0 to 1, and always ends on 1."""

    duration: float = 0
    frame: Callable[[float], object] | None = None
    begin: Callable[[], object] | None = None
    sound: str = ""


class Timeline(QObject):
    """Plays beats in order. A key or a click skips to the end, and so does hiding the widget.

    A flourish that is not `blocking` lets that key or click through as well.
    """

    def __init__(
        self, widget: QWidget, play_sound: Callable[[str], object], *, blocking: bool = True
    ) -> None:
        super().__init__(widget)
        self._blocking = blocking
        self._widget, self._play_sound = widget, play_sound
        self._beats: deque[Beat] = deque()
        self._pace = 1.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return bool(self._beats)

    def play(self, beats: list[Beat], pace: float) -> None:
        self.finish()
        if not beats:
            return
        self._beats, self._pace = deque(beats), pace
        self._begin(beats[0])
        if pace == 0:
            if not beats[0].sound:
                self._play_sound(next((beat.sound for beat in beats if beat.sound), ""))
            self.finish()
            return
        self._timer.start()
        if app := QCoreApplication.instance():
            app.installEventFilter(self)

    def finish(self) -> None:
        while self._beats:
            self._next(silent=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(watched, QWidget):
            self.finish()
            return self._blocking
        if kind == QEvent.Type.MouseButtonPress and isinstance(watched, QWidget):
            self.finish()
            return self._blocking and watched is self._widget
        if kind == QEvent.Type.Hide and watched is self._widget:
            self.finish()
        return False

    def _begin(self, beat: Beat, *, silent: bool = False) -> None:
        self._clock.start()
        if beat.sound and not silent:
            self._play_sound(beat.sound)
        if beat.frame:
            beat.frame(0.0)
        if beat.begin:
            beat.begin()

    def _next(self, *, silent: bool = False) -> None:
        beat = self._beats.popleft()
        if not self._beats:
            self._timer.stop()
            if app := QCoreApplication.instance():
                app.removeEventFilter(self)
        if beat.frame:
            beat.frame(1.0)
        if self._beats:
            self._begin(self._beats[0], silent=silent)

    def _tick(self) -> None:
        while self._beats and self._clock.elapsed() >= self._beats[0].duration * self._pace:
            self._next()
        if self._beats and (frame := self._beats[0].frame):
            frame(min(1.0, self._clock.elapsed() / (self._beats[0].duration * self._pace)))
