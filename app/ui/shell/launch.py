"""Starts Qt and opens the window."""

import gc
import os
import sys
from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer

from app.core.errors import BadInput, DamagedSave, GamrError
from app.play.options import read_options
from app.store.folder import Folder
from app.ui.shell.application import Application
from app.ui.shell.single_instance import Instance
from app.ui.theme import qt_scale

if TYPE_CHECKING:
    from app.ui.shell.window import Window

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def launch(folder: Folder, argument: str = "", *, smoke_test: bool = False) -> int:
    """Opens `argument`, a link or a file's path, in this folder's one window."""
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        if not smoke_test:
            raise BadInput("There is no display to open on: “gamr --help” lists the commands.")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    options = read_options(folder.options)
    if options.size != "auto" and not qt_scale.can_rescale():
        os.environ.setdefault(qt_scale.VARIABLE, str(options.size / 100))
    app = Application()
    instance = Instance(folder)
    if not smoke_test and not instance.claim(argument):
        return 0

    # Imported late so that a launch which only hands over never pays for them.
    from app.ui.i18n.catalogue import install_language
    from app.ui.kit.stylesheet import dress
    from app.ui.widgets.logo import window_icon

    app.setDesktopFileName("gamr")
    app.setWindowIcon(window_icon())
    install_language(app, options.language)
    dress(app)
    with closing(instance):
        window = _open_at_once(folder) if smoke_test else _open_with_help(folder)
        return _play(app, instance, window, argument, smoke_test) if window else 1


def _open(folder: Folder, told: str = "") -> "Window":
    from app.play.game import Game
    from app.ui.base.hub import Hub
    from app.ui.i18n.words import tr
    from app.ui.kit.sheet import notice
    from app.ui.shell.window import Window

    with ExitStack() as on_failure:
        game = on_failure.enter_context(closing(Game(folder)))
        _ = game.did  # reading the log's newest event finds damage now, not in mid-play
        window = Window(Hub(game))
        on_failure.pop_all()
    if told:
        window.hub.cover(notice(tr("Your save"), told))
    return window


def _open_at_once(folder: Folder) -> "Window":
    """With nobody to ask, whatever needs an answer is an error."""
    try:
        return _open(folder)
    except DamagedSave:
        from app.play.game import local_time
        from app.play.saves.repair import repair

        print(repair(folder, local_time(), failed=True), file=sys.stderr)
        return _open(folder)


def _open_with_help(folder: Folder) -> "Window | None":
    """None if the player quits instead."""
    from app.store.open_save import is_slow_to_open

    told = _rescue(folder, None) if is_slow_to_open(folder) else ""
    while told is not None:
        try:
            return _open(folder, told)
        except GamrError as error:
            print(error, file=sys.stderr)
            # Damage that outlasts a repair would only be repaired for ever.
            told = _rescue(folder, GamrError("{why}", why=error) if told else error)
    return None


def _rescue(folder: Folder, error: GamrError | None) -> str | None:
    from app.ui.input.pad_control import PadControl
    from app.ui.saves.rescue_window import RescueWindow

    gc.enable()  # a replay makes garbage
    rescue = RescueWindow(folder)
    if error:
        rescue.explain(error)
    else:
        rescue.upgrade()
    with closing(PadControl(rescue, lambda: (rescue, *rescue.overlays)[-1])):
        told = rescue.wait()
    rescue.deleteLater()
    return told


def _play(
    app: Application, instance: Instance, window: "Window", argument: str, smoke_test: bool
) -> int:
    from app.ui.shell.placement import Placement

    with closing(window.hub.game):
        placement = Placement(window, window.hub, window.fit)
        window.show()
        if smoke_test and argument:
            window.receive(argument)
        app.processEvents()
        if smoke_test:
            window.repaint()
            print("ready", flush=True)
            window.close()
            return 0
        from app.ui.saves.bug_report import report_unexpected_errors
        from app.ui.shell.devices import connect_devices
        from app.ui.shell.warm_up import WarmUp

        report_unexpected_errors(window.hub, window.hub.game.folder)
        window.hub.keep_backing_up()
        WarmUp(window.hub)
        instance.received.connect(partial(_summon, window))
        instance.listen()
        app.deliver_to(partial(_summon, window))
        if argument:
            QTimer.singleShot(0, window, partial(window.receive_when_free, argument))
        connect_devices(window)
        app.aboutToQuit.connect(placement.remember)
        return app.exec()


def _summon(window: "Window", argument: str) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    if argument:
        window.receive_when_free(argument)
