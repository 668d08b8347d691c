"""Fits the interface to its window: one scale for everything, and full screen."""

from math import ceil, floor

from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QMoveEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from app.play.options import Size
from app.ui.base.hub import Hub
from app.ui.theme.qt_scale import can_rescale, rescale
from app.ui.theme.tokens import ROOMY, SMALLEST

_STEP = 0.25  # finer steps would blur hairlines
_SHRINK_STEPS = 40  # below life size, fitting matters more
_SLACK = 4  # pixels that rounding may have taken from a side
_FULL = Qt.WindowState.WindowFullScreen


def largest_scale(room: QSize, needed: tuple[int, int]) -> float:
    """The largest step, from 1 up, at which `needed` still fits in `room`."""
    most = min((room.width() + _SLACK) / needed[0], (room.height() + _SLACK) / needed[1])
    return max(1, floor(most / _STEP) * _STEP)


def scale_for(size: Size, window: QSize, room: QSize) -> float:
    """`room` is the most that the window could take. Both are measured at a scale of 1."""
    most = min(room.width() / SMALLEST[0], room.height() / SMALLEST[1])
    if min(room.width() - SMALLEST[0], room.height() - SMALLEST[1]) < -_SLACK:
        return floor(most * _SHRINK_STEPS) / _SHRINK_STEPS
    if size == "auto":
        return largest_scale(window, ROOMY)
    return min(size / 100, largest_scale(room, SMALLEST))


def frame_of(window: QWidget) -> QMargins:
    """The title bar and borders that the desktop adds."""
    return QMargins() if window.isFullScreen() else window.windowHandle().frameMargins()


class Fit(QObject):
    """Screens lay themselves out in the window's size divided by `hub.scale`."""

    grew = Signal()  # to hold a chosen size

    def __init__(self, window: QWidget, hub: Hub) -> None:
        super().__init__(window)
        self._window, self._hub = window, hub
        self._fitted = QSize()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.refit)
        window.setMinimumSize(*SMALLEST)
        window.installEventFilter(self)
        hub.options_changed.connect(self._options_changed)
        key = QShortcut(QKeySequence(Qt.Key.Key_F11), window)
        key.setAutoRepeat(False)
        key.activated.connect(lambda: hub.prefer(full_screen=not window.isFullScreen()))
        self.fill_screen()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize and self._window.size() != self._fitted:
            self._soon.start()
        elif kind == QEvent.Type.WindowStateChange and event.spontaneous():
            # The desktop has its own ways in and out of full screen.
            full = self._window.isFullScreen()
            if full != self._hub.options.full_screen:
                self._hub.prefer(full_screen=full)
        return False

    def close(self) -> None:
        self._soon.stop()
        self._window.removeEventFilter(self)
        self._apply(1)

    def _options_changed(self, names: frozenset[str]) -> None:
        if "full_screen" in names:
            self.fill_screen()
        if "size" in names:
            self.refit()

    def fill_screen(self) -> None:
        state = self._window.windowState()
        self._window.setWindowState(
            state | _FULL if self._hub.options.full_screen else state & ~_FULL
        )

    def refit(self) -> None:
        window, hub = self._window, self._hub
        if not (can_rescale() and window.isVisible()):
            return
        taken = window.size() * hub.scale
        free = window.screen().availableSize().shrunkBy(frame_of(window))
        room = taken.expandedTo(free * hub.scale)
        scale = scale_for(hub.options.size, taken, room)
        self._apply(scale)
        # A chosen size makes the window grow to hold it. An automatic one gives way instead.
        shrink = max(1, scale) if hub.options.size == "auto" else 1
        before = window.size()
        window.setMinimumSize(*(ceil(side / shrink) for side in SMALLEST))
        self._fitted = window.size()
        if self._fitted != before:
            self.grew.emit()

    def _apply(self, scale: float) -> None:
        if scale != self._hub.scale:
            handle, before = self._window.windowHandle(), self._window.size()
            self._hub.scale = scale
            self._window.setMinimumSize(1, 1)
            rescale(scale)
            # The desktop saw no change, so it sends no event.
            QCoreApplication.sendEvent(handle, QResizeEvent(handle.size(), before))
            QCoreApplication.sendEvent(handle, QMoveEvent(handle.position(), self._window.pos()))
            self._window.update()
