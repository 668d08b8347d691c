"""Opening the window from the command line."""

from importlib import import_module

from app.store.folder import Folder

DATA_DIR_VARIABLE = "GAMR_DATA_DIR"


def open_window(folder: Folder, smoke_test: bool, argument: str = "") -> int:
    if not argument:  # else it may only hand over to a window that is open
        import_module("app.play.game")  # first, as PySide reads the source of every later import
    from app.ui.shell.launch import launch

    return launch(folder, argument, smoke_test=smoke_test)
