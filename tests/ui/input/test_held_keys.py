from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from app.poc.collection.library import Start
from app.poc.modes.hunt.commands import Hunt
from app.ui.input.held_keys import HeldEnter

PRESS, RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease


def test_repeats_that_qt_does_not_mark_play_no_further_move(open_window, game):
    game.emit(Start("fps"))
    game.emit(Hunt())
    ui = open_window(game)
    handle, before = ui.window.windowHandle(), game.player.events
    HeldEnter(handle)

    def send(*strokes):
        for kind, milliseconds in strokes:
            event = QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
            event.setTimestamp(milliseconds)
            QApplication.sendEvent(handle, event)
        return game.player.events - before

    repeats = [(kind, at) for at in (600, 640, 680) for kind in (RELEASE, PRESS)]
    assert send((PRESS, 100), *repeats, (RELEASE, 700)) == 1
    assert send((PRESS, 760)) == 2
