"""Makes pasting a link work anywhere in the window, even while a text box has the focus."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget


class PasteCatcher(QObject):
    def __init__(self, window: QWidget, receive: Callable[[str | QMimeData], object]) -> None:
        super().__init__(window)
        self._receive = receive
        QShortcut(QKeySequence.StandardKey.Paste, window).activated.connect(self._paste)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A text box claims the paste key for itself. It may not, when the clipboard has a link."""
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Paste)
        ):
            from app.ledger.links import mentions_link

            return mentions_link(QGuiApplication.clipboard().text())
        return False

    def _follow(self, _before: QWidget | None, now: QWidget | None) -> None:
        if now and now.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            now.installEventFilter(self)

    def _paste(self) -> None:
        self._receive(QGuiApplication.clipboard().mimeData() or "")
