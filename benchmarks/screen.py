"""A real window on an X server of the benchmark's own."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from app.cli.main import collect_garbage_seldom
from app.play.game import Game
from app.store.folder import Folder
from benchmarks.measure import timed

if TYPE_CHECKING:
    from app.ui.base.hub import Hub
    from app.ui.shell.window import Window

_FRAME_MS = 1000 / 60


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
def window_on(folder: Folder, hub_type: "type[Hub] | None" = None) -> Iterator["Window"]:
    """As it is a few seconds after launch."""
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from app.ui.base.hub import Hub
    from app.ui.kit.stylesheet import dress
    from app.ui.shell.application import Application
    from app.ui.shell.warm_up import WarmUp
    from app.ui.shell.window import Window

    collect_garbage_seldom()  # as the command does
    if not QApplication.instance():
        dress(Application())
    with closing(Game(folder)) as game, closing(Window((hub_type or Hub)(game))) as window:
        window.show()
        assert QTest.qWaitForWindowExposed(window)
        warm_up = WarmUp(window.hub)
        while warm_up.running:
            rest(0.1)
        yield window


def frame(change: Callable[[], object] = lambda: None) -> float:
    """All that the window's thread does for one frame, until the X server has the pixels."""
    from PySide6.QtCore import QEvent
    from PySide6.QtGui import QGuiApplication

    def work() -> None:
        change()
        QGuiApplication.processEvents()  # timers
        QGuiApplication.sendPostedEvents()  # the painting that they asked for
        QGuiApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QGuiApplication.primaryScreen().grabWindow(0, 0, 0, 1, 1)  # a round trip to the server

    ms = timed(work)
    time.sleep(max(0, _FRAME_MS - ms) / 1000)
    return ms


def rest(seconds: float) -> None:
    """Leaves the window to itself."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()
