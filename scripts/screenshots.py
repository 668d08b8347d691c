"""Captures every screen: python -m scripts.screenshots FOLDER [--size 1024x640 ...]"""

import argparse
import os
import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from app.store.folder import Folder
from app.ui.art.fill_in import FILL_IN
from app.ui.base.hub import Hub
from app.ui.i18n.catalogue import LANGUAGES, install_language
from app.ui.kit.stylesheet import dress
from app.ui.shell.application import Application
from app.ui.shell.window import Window
from scripts.tour import tour, tour_game


def capture(out: Path, size: str) -> None:
    width, height = map(int, size.split("x"))
    with tempfile.TemporaryDirectory() as saves, closing(tour_game(Folder(Path(saves)))) as game:
        window = Window(Hub(game))
        window.resize(width, height)
        window.show()
        QApplication.processEvents()  # the window picks its scale
        for name in tour(window):
            window.toasts.clear()
            for _ in range(4):
                QApplication.processEvents()
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            while window.page.filling_in:
                QApplication.processEvents()
            FILL_IN.finish()
            window.grab().save(str(out / f"{name}-{size}.png"))
        window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", nargs="+", default=["1024x640", "1366x768", "1920x1080"])
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    dress(app := Application())
    install_language(app, arguments.language)
    for size in arguments.size:
        capture(arguments.folder, size)


if __name__ == "__main__":
    main()
