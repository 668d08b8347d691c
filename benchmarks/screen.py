"""A real window on an X server of the benchmark's own."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from app.cli.main import collect_garbage_seldom
from app.store.folder import Folder

if TYPE_CHECKING:
    from app.ui.shell.window import Window


@contextmanager
def display() -> Iterator[None]:
    """Starts Xvfb on a free number, for this process and its children."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1600x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            os.environ["QT_QPA_PLATFORM"] = "xcb"
            yield
        finally:
            server.terminate()


@contextmanager
def window_on(folder: Folder) -> Iterator["Window"]:
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from app.play.game import Game
    from app.ui.base.hub import Hub
    from app.ui.kit.stylesheet import dress
    from app.ui.shell.window import Window

    collect_garbage_seldom()  # as the command does
    if not QApplication.instance():
        dress(QApplication(["gamr"]))
    with closing(Game(folder)) as game, closing(Window(Hub(game))) as window:
        window.show()
        assert QTest.qWaitForWindowExposed(window)
        yield window
