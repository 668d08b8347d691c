"""Makes a held Enter act once. On a busy X server, Qt takes some of its repeats for new presses."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from app.ui.kit.buttons import ENTER


class HeldEnter(QObject):
    """X sends a repeat as a release and a press with one timestamp, which no finger does."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._released_at: int | None = None
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.key() in ENTER):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released_at = event.timestamp()
        return event.type() == QEvent.Type.KeyPress and event.timestamp() == self._released_at
