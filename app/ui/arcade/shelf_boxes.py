"""The arcade's boxes on the shelf, and their art."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from app.arcade.game import ArcadeGame
from app.play.arcade.catalog import arcade_games
from app.ui.arcade.boards.lucky_hand.pieces import paint_chips, paint_cup, paint_die
from app.ui.arcade.boards.market_day.art import paint_good, paint_stall, paint_tag
from app.ui.arcade.boards.shared_well.art import Colours, paint_bucket, paint_wellhead
from app.ui.arcade.personality import personality
from app.ui.art.glyphs import paint_emblem
from app.ui.base.routes import Place
from app.ui.i18n.words import game_name, game_words, players_words, tr
from app.ui.kit.paint import CENTRE, around, line, rounded, saved, shadow
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, faded
from app.ui.widgets.shelf_box import Box
from app.ui.widgets.shelf_box_art import prop


def arcade_families() -> dict[str, list[Box]]:
    """The arcade's headings on the shelf, with their boxes."""
    puzzles, toys, tables = tr("Puzzles"), tr("Brainteasers"), tr("Table games")
    families: dict[str, list[Box]] = {puzzles: [], toys: [], tables: []}
    for arcade_game in arcade_games().values():
        solo = toys if personality(arcade_game).family == "toybox" else puzzles
        families[solo if arcade_game.solo else tables].append(arcade_box(arcade_game))
    return families


def arcade_box(arcade_game: ArcadeGame) -> Box:
    return Box(
        game_name(arcade_game),
        game_words(arcade_game, "tagline"),
        players_words(arcade_game),
        personality(arcade_game).tile,
        art_of(arcade_game),
        Place.FOYER,
        arcade_game,
    )


def art_of(arcade_game: ArcadeGame) -> Callable[[QPainter], None]:
    if pieces := _TABLE_ART.get(arcade_game.id):
        return partial(pieces, colours=personality(arcade_game).board)
    return _ART.get(arcade_game.id, partial(_guest, arcade_game=arcade_game))


def _code_lock(painter: QPainter) -> None:
    rounded(painter, QRectF(112, 16, 96, 130), 48, None, PAPER.desk, 16)
    shadow(painter, QRectF(62, 78, 196, 100), 16, 8)
    rounded(painter, QRectF(62, 78, 196, 100), 16, PAPER.gold)
    for index, digit in enumerate("41?5"):
        dial = QRectF(76 + index * 43, 98, 38, 60)
        rounded(painter, dial, 7, PAPER.card, PAPER.ink, 2)
        line(painter, dial, digit, fonts.title(38), PAPER.ink, CENTRE)


def _maze(painter: QPainter) -> None:
    painter.setPen(QPen(PAPER.sheet, 9, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    for wall in (
        ((0, 0), (0, 3), (5, 3), (5, 1)),
        ((0, 0), (5, 0)),
        ((1, 3), (1, 1), (2, 1)),
        ((3, 0), (3, 2), (2, 2)),
        ((4, 1), (4, 2), (5, 2)),
    ):
        painter.drawPolyline(QPolygonF([QPointF(50 + x * 44, 34 + y * 44) for x, y in wall]))
    rounded(painter, around(QPointF(160, 96), 70), 35, faded(PAPER.gold, 0.3))
    prop(painter, 160, 96, 34, "walk", PAPER.gold)
    prop(painter, 286, 56, 28, "star", PAPER.gold)


def _tower(painter: QPainter) -> None:
    rounded(painter, QRectF(70, 170, 180, 40), 8, PAPER.tiles["night"])
    for x, y, width, height, colour in (
        (96, 128, 130, 41, "blue"),
        (126, 96, 104, 31, "red"),
        (116, 54, 62, 41, "green"),
        (150, 14, 76, 28, "violet"),
    ):
        block = QRectF(x, y, width, height)
        shadow(painter, block, 8)
        rounded(painter, block, 8, PAPER.tiles[colour])
        rounded(painter, QRectF(x + 7, y + 6, width - 14, 6), 3, faded(PAPER.card, 0.4))


def _well(painter: QPainter, colours: Colours) -> None:
    """The buckets come up, and one of them is greedy."""
    paint_wellhead(painter, QRectF(92, 12, 136, 158), colours)
    for x, y, full in ((22, 84, 0.45), (240, 84, 0.45), (54, 124, 0.45), (200, 108, 1)):
        side = 78 if full == 1 else 60
        rounded(painter, QRectF(x + side * 0.1, y + side - 6, side * 0.9, 11), 6, PAPER.shadow)
        paint_bucket(painter, QRectF(x, y, side, side), full, colours)


def _market(painter: QPainter, colours: Colours) -> None:
    """Apples cross the aisle for a loaf."""
    for x, stripe, good, price in ((10, "blue", "apples", "2"), (190, "red", "bread", "?")):
        with saved(painter):
            painter.translate(x, 34)
            painter.scale(0.62, 0.62)
            paint_stall(painter, QRectF(0, 0, 194, 226), "", PAPER.tiles[stripe], colours)
            rounded(painter, QRectF(8, 200, 178, 16), 2, colours["wood"])
            for left, top in ((18, 148), (70, 148), (44, 106)):
                paint_good(painter, QRectF(left, top, 54, 54), good, colours)
            paint_tag(painter, QPointF(150, 112), price, 1, colours)
    for y, good in ((52, "apples"), (146, "bread")):
        paint_good(painter, around(QPointF(160, y), 48), good, colours)
    prop(painter, 160, 106, 44, "swap-horizontal-bold", PAPER.sheet)


def _dice(painter: QPainter, colours: Colours) -> None:
    """A cup lifts on a straight."""
    with saved(painter):
        painter.translate(104, 56)
        painter.rotate(-24)
        paint_cup(painter, around(QPointF(), 74, 86), colours)
    with saved(painter):
        painter.scale(1.5, 1.5)
        paint_chips(painter, QPointF(162, 56), 16, colours["chip"], colours)
    for x, y, face, angle in ((88, 146, 4, -12), (160, 134, 5, 6), (232, 148, 6, 16)):
        paint_die(painter, around(QPointF(x, y), 58), face, colours, angle)


def _guest(painter: QPainter, arcade_game: ArcadeGame) -> None:
    emblem = str(arcade_game.manifest.get("emblem", ""))
    paint_emblem(painter, around(QPointF(160, 100), 120), emblem, PAPER.sheet)


_ART: dict[str, Callable[[QPainter], None]] = {
    "code-lock": _code_lock,
    "maze-runner": _maze,
    "tower-builder": _tower,
}
_TABLE_ART = {
    "shared-well": _well,
    "market-day": _market,
    "lucky-hand": _dice,
}
