"""While the player looks at the first screen, loads what the next few are likely to need."""

import ctypes
import gc
import sys
from contextlib import suppress
from importlib import import_module

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QScrollArea

from app.core.errors import SaveError
from app.poc.model.tables import LIBRARY, TALLIES
from app.store import schema
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.shell.top_bar import tabs

_FIRST_MS, _BREATH_MS = 200, 20
_ONCE_FROZEN = 5000, 3, 3  # collections are cheap then, and discarded screens hold pictures
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from malloc.h


class WarmUp(QObject):
    """What needs no Qt loads on a thread. Then come the screens, one at a time."""

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.running = True
        self._hub, self._places = hub, [*tabs(), Place.BATTLE, Place.MATCH, Place.RUN]
        QTimer.singleShot(_FIRST_MS, self, self._begin)

    def _begin(self) -> None:
        _hand_back_large_blocks()
        gc.enable()
        gc.collect()  # here, or the imports would free Qt's objects on the wrong thread
        loading = self._hub.job(lambda _: _load_without_qt())
        loading.done.connect(self._load_a_screen)
        loading.start()

    def _load_a_screen(self) -> None:
        if self._places:
            import_module(self._places.pop(0).module)
            QTimer.singleShot(_BREATH_MS, self, self._load_a_screen)
            return
        QScrollArea().viewport()  # PySide loads all its classes on first meeting a widget of Qt's
        with suppress(SaveError):  # the screen that needs it will say so
            self._hub.save.rows(LIBRARY)
            self._hub.save.rows(TALLIES)
        gc.collect()
        gc.freeze()  # or looking through all this for garbage would stall a frame now and then
        gc.set_threshold(*_ONCE_FROZEN)
        self.running = False


def _hand_back_large_blocks() -> None:
    """Left alone, glibc puts window-sized pictures in its heap, which their holes then bloat."""
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        libc.mallopt(_M_ARENA_MAX, 1)


def _load_without_qt() -> None:
    from app.byog.known_games import known_games
    from app.content.advice import adviser, dictionary
    from app.content.rulesets import league

    schema.metadata()  # for the first action
    league()
    adviser()
    dictionary()
    known_games()  # for an imported card's page
