"""Draws every card of the dex on one sheet: python scripts/contact_sheet.py OUT.png"""

import argparse
import os
from math import ceil

from PySide6.QtGui import QGuiApplication, QPainter, QPixmap

from app.content.rulesets import classic
from app.ui.art.card import CARD_RATIO, card_pixmap
from app.ui.theme.tokens import DEFAULT_TABLE, TABLES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the picture to write")
    parser.add_argument("--width", type=int, default=150, help="of one card, in pixels")
    parser.add_argument("--columns", type=int, default=15)
    parser.add_argument("--stage", type=int, choices=range(1, 5), default=1)
    parser.add_argument("--style", choices=TABLES, default=DEFAULT_TABLE.id)
    options = parser.parse_args()

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QGuiApplication([])
    cards = list(classic().dex.values())
    style = TABLES[options.style]
    gap = options.width // 12
    across, down = options.width + gap, round(options.width * CARD_RATIO) + gap
    sheet = QPixmap(options.columns * across + gap, ceil(len(cards) / options.columns) * down + gap)
    sheet.fill(style.felt)
    with QPainter(sheet) as painter:
        for index, card in enumerate(cards):
            row, column = divmod(index, options.columns)
            picture = card_pixmap(card, options.width, 1, stage=options.stage, style=style)
            painter.drawPixmap(gap + column * across, gap + row * down, picture)
    if not sheet.save(options.out):
        parser.error(f"cannot write {options.out}")


if __name__ == "__main__":
    main()
