"""Starts Qt and opens the window."""

import os
import sys
from contextlib import closing

from PySide6.QtWidgets import QApplication

from app.core.errors import BadInput, GamrError
from app.store.folder import Folder
from app.ui.kit.stylesheet import dress
from app.ui.logo import window_icon
from app.ui.trouble import TroubleWindow, report_unexpected_errors

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def launch(folder: Folder, *, smoke_test: bool = False) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        if not smoke_test:
            raise BadInput("There is no display to open on: “gamr --help” lists the commands.")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication(["gamr"])
    app.setDesktopFileName("gamr")
    app.setWindowIcon(window_icon())
    dress(app)
    try:
        return _play(app, folder, smoke_test)
    except GamrError as error:
        if smoke_test:
            raise
        print(error, file=sys.stderr)
        trouble = TroubleWindow(error, folder)
        trouble.show()
        app.exec()
        return 1


def _play(app: QApplication, folder: Folder, smoke_test: bool) -> int:
    from app.play.game import Game
    from app.ui.hub import Hub
    from app.ui.window import Window

    with closing(Game(folder)) as game:
        window = Window(Hub(game))
        window.show()
        if smoke_test:
            app.processEvents()
            window.repaint()
            print("ready", flush=True)
            window.close()
            return 0
        report_unexpected_errors(window.hub, folder)
        return app.exec()
