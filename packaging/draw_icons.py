"""Draws the logo into a folder: a PNG of each size, and the icons of Windows and macOS."""

import sys
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication

from app.ui.art.shapes import canvas
from app.ui.kit.paint import painting
from app.ui.widgets.logo import paint_logo

SIZES = {f"{size}.png": size for size in (32, 48, 64, 128, 256, 512)}
SIZES |= {"gamr.ico": 256, "gamr.icns": 512}


def draw(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, size in SIZES.items():
        pixmap = canvas(size, size, 1)
        with painting(pixmap) as painter:
            paint_logo(painter, QRectF(pixmap.rect()))
        if not pixmap.save(str(folder / name)):
            sys.exit(f"Cannot write {folder / name}.")


if __name__ == "__main__":
    app = QGuiApplication(["gamr", "-platform", "offscreen"])
    draw(Path(sys.argv[1]))
