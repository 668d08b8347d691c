"""What the player sees when the save cannot be opened, or the game hits a bug."""

import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from types import TracebackType

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from app import __version__
from app.core.errors import GamrError
from app.store.folder import Folder
from app.ui.base.hub import Hub
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.sheet import notice
from app.ui.kit.text import kicker, lead, title


def open_folder(folder: Folder) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder.path)))


class ErrorWindow(QWidget):
    def __init__(self, error: GamrError, folder: Folder) -> None:
        super().__init__()
        words = lead(reason(error))
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = row(
            STRETCH,
            Button(tr("Quit"), self.close),
            Button(tr("Open the save's folder"), lambda: open_folder(folder), Weight.FILLED),
        )
        heading = title(tr("Your save could not be opened"), 30)
        self.setLayout(column(kicker("Gamr"), heading, words, 12, buttons, margin=32))
        self.setWindowTitle("Gamr")
        self.setFixedWidth(640)


def report_unexpected_errors(hub: Hub, folder: Folder) -> None:
    """Qt only prints an exception raised in a slot. This logs it and tells the player."""
    shown: set[str] = set()

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            sys.exit(130)
        details = "".join(traceback.format_exception(kind, error, trace))
        if details in shown:
            return  # an error in painting would otherwise repeat on every frame
        shown.add(details)
        if isinstance(error, GamrError):
            hub.complain(error)
            return
        sys.__excepthook__(kind, error, trace)
        with suppress(OSError), folder.errors.open("a", encoding="utf-8") as log:
            log.write(f"{datetime.now(UTC).isoformat()} Gamr {__version__}\n{details}\n")
        body = tr("Your save is whole. The details are in {path}.", path=folder.errors)
        hub.cover(notice(tr("Something went wrong"), body))

    sys.excepthook = report
