"""Draws many cards or creatures on one sheet: python scripts/contact_sheet.py OUT.png"""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap

from app.content.lexicons import CURRENT_FORGE, lexicon
from app.content.rulesets import classic
from app.forge.card import forge
from app.forge.looks.look import Look
from app.poc.model.cards import GENRES
from app.ui.art.cache import painting
from app.ui.art.card import card_pixmap
from app.ui.art.creatures.faces import MOODS
from app.ui.art.creatures.gear.costumes import COSTUMES
from app.ui.art.creatures.gear.props import PROPS
from app.ui.art.creatures.kinds import KINDS
from app.ui.art.creatures.pose import Pose
from app.ui.art.creatures.sticker import draw_likeness
from app.ui.art.creatures.traits import Likeness
from app.ui.art.scene import paint_backdrop
from app.ui.art.scenery import SCENES
from app.ui.art.shapes import canvas
from app.ui.theme.tokens import DEFAULT_TABLE, TABLES

PARTS = {"kind": KINDS, "costume": COSTUMES, "prop": PROPS, "mood": MOODS, "scene": SCENES}


def portrait(likeness: Likeness, width: int, stage: int = 1, pose: Pose = Pose.IDLE) -> QPixmap:
    """The creature in its scene, with no words."""
    picture = canvas(width, width, 1)
    with painting(picture) as painter:
        paint_backdrop(painter, QRectF(0, 0, width, width), likeness)
        painter.drawPixmap(0, 0, draw_likeness(likeness, width, 1, stage, pose))
    return picture


def save_sheet(pictures: Iterable[QPixmap], columns: int, out: str) -> bool:
    tiles = list(pictures)
    gap = tiles[0].width() // 20
    across, down = tiles[0].width() + gap, tiles[0].height() + gap
    sheet = QPixmap(columns * across + gap, ceil(len(tiles) / columns) * down + gap)
    sheet.fill(DEFAULT_TABLE.felt)
    with QPainter(sheet) as painter:
        for index, tile in enumerate(tiles):
            row, column = divmod(index, columns)
            painter.drawPixmap(gap + column * across, gap + row * down, tile)
    return sheet.save(out)


def _pictures(options: argparse.Namespace) -> Iterator[QPixmap]:
    span = slice(options.first, options.last)
    if options.of in PARTS:
        for index, name in list(enumerate(PARTS[options.of]))[span]:
            for turn, stage in enumerate(options.stage):
                dressed = list(COSTUMES)[(index * 5 + turn * 11) % len(COSTUMES)]
                look = {"kind": options.kind, "costume": dressed if options.dressed else None}
                genre = GENRES[index % len(GENRES)]
                likeness = Likeness(Look(**look | {options.of: name}), name, genre, "star")
                yield portrait(likeness, options.width, stage, Pose[options.pose.upper()])
        return
    rules = classic()
    cards = list(rules.dex.values())
    if options.of == "forged":
        cards = [forge(rules, lexicon(CURRENT_FORGE), "", line) for line in sys.stdin]
    for card in cards[span]:
        for stage in options.stage:
            yield card_pixmap(card, options.width, 1, stage=stage, style=TABLES[options.style])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the picture to write")
    parser.add_argument(
        "--of",
        choices=["dex", "forged", *PARTS],
        default="dex",
        help="forged reads a description a line from standard input",
    )
    parser.add_argument("--width", type=int, default=150, help="of one card, in pixels")
    parser.add_argument("--columns", type=int, default=15)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--last", type=int)
    parser.add_argument("--stage", type=int, nargs="+", choices=range(1, 5), default=[1])
    parser.add_argument("--style", choices=TABLES, default=DEFAULT_TABLE.id)
    parser.add_argument("--kind", choices=KINDS, default="bear", help="that shows other parts")
    parser.add_argument("--dressed", action="store_true", help="in one costume after another")
    parser.add_argument("--pose", choices=[pose.name.lower() for pose in Pose], default="idle")
    options = parser.parse_args()

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QGuiApplication([])
    pictures = list(_pictures(options))
    if not pictures:
        parser.error("there is nothing to draw")
    if not save_sheet(pictures, options.columns, options.out):
        parser.error(f"cannot write {options.out}")


if __name__ == "__main__":
    main()
