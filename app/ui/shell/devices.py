"""Connects a window to the keyboard's layout, and a little later to gamepads."""

import gc
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from app.ui.base.routes import Place
from app.ui.i18n.prompts import Pad
from app.ui.i18n.words import tr
from app.ui.input.held_keys import HeldEnter
from app.ui.input.key_layouts import AnyLayout
from app.ui.shell.window import Window

if TYPE_CHECKING:
    from app.ui.input.pad_control import PadControl

_GAMEPADS_AFTER_MS = 700  # the first screen comes first


def connect_devices(window: Window) -> None:
    """Once it is on show."""
    AnyLayout(window.windowHandle())
    if QGuiApplication.platformName() == "xcb":
        HeldEnter(window.windowHandle())
    QTimer.singleShot(_GAMEPADS_AFTER_MS, window, partial(_load_sdl, window))


def connect_gamepads(window: Window) -> "PadControl":
    from app.ui.input.bindings import Binding
    from app.ui.input.pad_control import PadControl

    def bar() -> dict[Pad, Binding]:
        found = {
            Pad.MENU: Binding(tr("Options"), partial(window.hub.go, Place.OPTIONS)),
            Pad.VIEW: Binding(tr("Rulebook"), partial(window.hub.go, Place.RULEBOOK)),
        }
        if window.hub.game.player.active:
            found[Pad.LB] = Binding("", partial(window.turn_tab, -1))
            found[Pad.RB] = Binding(tr("Tabs"), partial(window.turn_tab, 1))
        return found

    return PadControl(window, lambda: window.front, bar)


def _load_sdl(window: Window) -> None:
    gc.collect()  # here, or the import would free Qt's objects on the wrong thread
    job = window.hub.job(lambda _: import_module("app.ui.input.gamepads"))
    job.done.connect(lambda _: QTimer.singleShot(0, window, partial(connect_gamepads, window)))
    job.start()
