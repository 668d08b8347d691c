"""Qt's application, with what Windows and macOS need of it."""

import os
import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


def qt_arguments() -> list[str]:
    arguments = ["gamr", "-style", "Fusion"]  # quicker than loading QStyle to call setStyle
    if sys.platform == "win32" and "QT_QPA_PLATFORM" not in os.environ:
        # Windows' own font engine may draw every weight of a variable font as its lightest.
        arguments += ["-platform", "windows:fontengine=freetype"]
    return arguments


class Application(QApplication):
    """macOS hands over a link or a file as an event, even the one that starts the game."""

    def __init__(self) -> None:
        self._early: list[str] = []
        self._receive: Callable[[str], None] = self._early.append
        super().__init__(qt_arguments())

    def deliver_to(self, receive: Callable[[str], None]) -> None:
        self._receive = receive
        while self._early:
            receive(self._early.pop(0))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._receive(event.file() or event.url().toString())
            return True
        return super().event(event)
