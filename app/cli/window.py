"""Opening the window from the command line."""

import gc

from app.store.folder import Folder

DATA_DIR_VARIABLE = "GAMR_DATA_DIR"


def open_window(folder: Folder, smoke_test: bool, argument: str = "") -> int:
    gc.disable()  # until the first screen is up: what a launch makes is all kept
    try:
        from app.ui.shell.launch import launch

        return launch(folder, argument, smoke_test=smoke_test)
    finally:
        gc.enable()
