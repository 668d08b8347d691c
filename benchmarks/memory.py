"""The window's memory over an hour of random play: python -m benchmarks.memory [SCALE]"""

import os
import resource
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QWidget

from app.core.rng import Stream
from app.play.autoplay import autoplay
from app.play.game import Game
from app.store.folder import Folder
from app.ui.art.fill_in import FILL_IN
from app.ui.base.routes import Place
from app.ui.kit.buttons import Pressable
from app.ui.kit.motion import Timeline
from app.ui.pages.shelf.contents import families
from app.ui.shell.devices import connect_devices
from app.ui.shell.window import Window
from app.ui.theme.tokens import TABLES
from app.ui.widgets.card_grid import CardGrid
from benchmarks.measure import report
from benchmarks.pages import give_up, visit_all, visit_live_tables
from benchmarks.saves import new_save
from benchmarks.screen import display, window_on

ACTIONS = 3600  # an hour, at one a second
_HUNTS = 90  # played beforehand, for a library, a team and gold
_STAY = 30  # actions before turning to another box
# These reach beyond the game: to files, to the network, or to the desktop. Reset would forget.
_LEFT_ALONE = ("Host", "Join", "Open", "Import", "A folder", "Find", "Reset", "Repair")


def _controls(window: Window) -> list[Pressable | CardGrid]:
    found = [*window.front.findChildren(Pressable), *window.front.findChildren(CardGrid)]
    return [
        each
        for each in found
        if each.isVisible()
        and not getattr(each, "barred", "")
        and not each.accessibleName().startswith(_LEFT_ALONE)
    ]


def _act(window: Window, rolls: Stream) -> None:
    controls, hub = _controls(window), window.hub
    if isinstance(menu := QApplication.activePopupWidget(), QMenu):
        choice = rolls.pick(menu.actions())
        menu.close()
        choice.trigger()
    elif window.place is Place.OPTIONS:  # most of the others change the desktop or the window
        hub.prefer(table=rolls.pick(list(TABLES)))
        hub.back()
    elif not controls:
        QTest.keyClick(window.front, Qt.Key.Key_Escape)
    elif isinstance(control := rolls.pick(controls), CardGrid):
        bar = control.verticalScrollBar()
        bar.setValue(rolls.between(0, bar.maximum()))
        _click(control.viewport(), rolls)
    elif window.front.default in controls and rolls.below(2):
        _click(window.front.default, rolls)
    else:
        _click(control, rolls)


def _click(widget: QWidget, rolls: Stream) -> None:
    spot = QPoint(rolls.below(max(1, widget.width())), rolls.below(max(1, widget.height())))
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=spot)


def _paint(window: Window) -> None:
    """The first frame of whatever has begun to move, and its last."""
    QApplication.processEvents()
    for timeline in window.findChildren(Timeline):
        timeline.finish()
    QApplication.processEvents()
    FILL_IN.finish()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _peak_mib() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


@contextmanager
def _played_save() -> Iterator[Folder]:
    with new_save() as folder:
        with closing(Game(folder)) as game:
            list(autoplay(game, _HUNTS))
        yield folder


def play(window: Window) -> None:
    hub, rolls, seen = window.hub, Stream("benchmark", "memory"), Counter[Place]()
    connect_devices(window)
    visit_all(window)
    print(f"after every screen: {_peak_mib():.0f} MiB", flush=True)
    boxes = [box for family in families(hub).values() for box in family]
    for action in range(ACTIONS):
        if action % _STAY == 0:
            box = rolls.pick(boxes)
            hub.go(box.place, box.subject)
        else:
            _act(window, rolls)
        _paint(window)
        seen[window.place] += 1
        if (action + 1) % 600 == 0:
            print(f"after {(action + 1) // 60} minutes: {_peak_mib():.0f} MiB", flush=True)
    print(", ".join(f"{place.name.lower()} {count}" for place, count in seen.most_common()))


if __name__ == "__main__":
    os.environ["QT_SCALE_FACTOR"] = sys.argv[1] if sys.argv[1:] else "1"
    QFileDialog.getSaveFileName = lambda *_, **__: ("", "")  # cancelled
    with display(), _played_save() as save, window_on(save) as shown:
        play(shown)
        report("peak memory", _peak_mib(), " MiB", 250)
        give_up(shown)
        visit_live_tables(shown)
        report("after hosting a table and a duel too", _peak_mib(), " MiB", 250)
