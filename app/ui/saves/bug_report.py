"""What the player sees when the game hits a bug."""

import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from types import TracebackType

from app import __version__
from app.core.errors import GamrError, SaveError
from app.store.folder import Folder
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.sheet import notice


def report_unexpected_errors(hub: Hub, folder: Folder) -> None:
    """Qt only prints an exception raised in a slot. This logs it and tells the player."""
    shown: set[str] = set()

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            sys.exit(130)
        details = "".join(traceback.format_exception(kind, error, trace))
        if details in shown and not isinstance(error, SaveError):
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
