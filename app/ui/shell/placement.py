"""Opens the window where it was left, and keeps it within its screen."""

from PySide6.QtCore import QByteArray, QMargins, QObject, QRect, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from app.ui.base.hub import Hub
from app.ui.shell.fit import Fit, frame_of

_LIKELY_FRAME = QMargins(2, 32, 2, 2)  # the desktop only tells once the window is on show


def within(wanted: QRect, room: QRect) -> QRect:
    """The nearest to `wanted` that lies wholly in `room`."""
    size = wanted.size().boundedTo(room.size())
    x = max(room.x(), min(wanted.x(), room.x() + room.width() - size.width()))
    y = max(room.y(), min(wanted.y(), room.y() + room.height() - size.height()))
    return QRect(x, y, size.width(), size.height())


class Placement(QObject):
    """Make it before the window is shown."""

    def __init__(self, window: QWidget, hub: Hub, fit: Fit) -> None:
        super().__init__(window)
        self._window, self._hub, self._fit = window, hub, fit
        self._soon = QTimer(self, singleShot=True, interval=100)  # screens change in bursts
        self._soon.timeout.connect(self._keep_on_screen)
        room = window.screen().availableSize().shrunkBy(_LIKELY_FRAME)
        if window.minimumSize().boundedTo(room) != window.minimumSize():
            window.setMinimumSize(1, 1)  # until it is fitted, and drawn smaller
        # Qt moves a window off a screen that has gone, and refuses one of quite another size.
        if not window.restoreGeometry(QByteArray(hub.options.window)):
            middle = window.rect()
            middle.moveCenter(window.screen().availableGeometry().center())
            self._put(middle, _LIKELY_FRAME)
        elif self._floats():
            self._put(window.geometry(), QMargins())
        fit.fill_screen()
        fit.grew.connect(self._soon.start)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenAdded.connect(self._watch)
            app.screenRemoved.connect(self._screens_changed)
            for screen in app.screens():
                self._watch(screen)

    def remember(self) -> None:
        """Once the window has closed, when its points are the desktop's again."""
        self._hub.prefer(window=bytes(self._window.saveGeometry().data()))

    def _watch(self, screen: QScreen) -> None:
        screen.availableGeometryChanged.connect(self._screens_changed)

    def _screens_changed(self) -> None:
        self._soon.start()

    def _floats(self) -> bool:
        return not (self._window.isMaximized() or self._window.isFullScreen())

    def _keep_on_screen(self) -> None:
        if self._floats():
            self._put(self._window.geometry(), frame_of(self._window))
        self._fit.refit()

    def _put(self, wanted: QRect, frame: QMargins) -> None:
        window = self._window
        spot = within(wanted, window.screen().availableGeometry().marginsRemoved(frame))
        if spot != window.geometry():
            window.setMinimumSize(window.minimumSize().boundedTo(spot.size()))
            window.setGeometry(spot)
