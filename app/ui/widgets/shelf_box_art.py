"""Box art: one moment of play in the game's own pieces, drawn in a 320 by 200 space."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.poc.model.cards import GENRES, Card, Fighter
from app.ui.art.badges import paint_genre_mark
from app.ui.art.card import card_back_pixmap, card_pixmap
from app.ui.art.creatures.creature import creature_pixmap
from app.ui.art.creatures.pose import Pose
from app.ui.art.glyphs import paint_glyph
from app.ui.art.shapes import placed
from app.ui.kit.figures import dpr_of
from app.ui.kit.paint import around, picture, rounded, saved, shadow, sharp_picture
from app.ui.theme.tokens import CARD_RATIO, DEFAULT_TABLE, PAPER, TABLES, faded
from app.ui.widgets.logo import paint_coin, paint_logo


def creature(
    painter: QPainter,
    x: float,
    y: float,
    size: int,
    card: Card,
    *,
    stage: int = 1,
    pose: Pose = Pose.IDLE,
    silhouette: bool = False,
) -> None:
    feet = around(QPointF(x, y + size * 0.42), size * 0.6, size * 0.12)
    rounded(painter, feet, size * 0.06, PAPER.shadow)
    shown, dpr = round(size * painter.transform().m11()), dpr_of(painter)
    pixmap = creature_pixmap(card, shown, dpr, stage=stage, pose=pose, silhouette=silhouette)
    sharp_picture(painter, QPointF(x, y), pixmap)


def prop(
    painter: QPainter, x: float, y: float, size: float, glyph: str, colour: QColor, angle: float = 0
) -> None:
    with saved(painter):
        painter.translate(x, y)
        painter.rotate(angle)
        paint_glyph(painter, around(QPointF(size / 30, size / 20), size), glyph, PAPER.shadow)
        paint_glyph(painter, around(QPointF(), size), glyph, colour)


def hunt(painter: QPainter, fighter: Fighter, lurker: Card) -> None:
    for step in range(4):
        prop(painter, 150 + step * 24, 172 - step * 13 - step % 2 * 16, 19, "paw", PAPER.gold, 62)
    creature(painter, 252, 72, 112, lurker, silhouette=True)
    prop(painter, 226, 118, 54, "grass", faded(PAPER.good_tint, 0.9))
    prop(painter, 280, 120, 62, "grass", faded(PAPER.good_tint, 0.9))
    creature(painter, 84, 106, 160, fighter.card, stage=fighter.stage)


def fan(painter: QPainter, fighters: Sequence[Fighter]) -> None:
    """Up to three fighters, among card backs."""
    width, dpr = 100, dpr_of(painter) * ceil(painter.transform().m11())  # posters enlarge it
    for slot, index in ((-2, 9), (2, 9), (-1, 1), (1, 2), (0, 0)):
        if index < len(fighters):
            pixmap = card_pixmap(fighters[index].card, width, dpr, stage=fighters[index].stage)
        else:
            pixmap = card_back_pixmap(width, dpr, DEFAULT_TABLE)
        with saved(painter):
            painter.translate(160, 340)
            painter.rotate(slot * 11)
            rect = around(QPointF(0, -240), width, width * CARD_RATIO)
            shadow(painter, rect, 6, 6)
            picture(painter, rect, pixmap)


def dex(painter: QPainter, cards: Sequence[Card]) -> None:
    for x, card in zip((58, 262), cards[1:], strict=False):
        creature(painter, x, 112, 112, card, silhouette=True)
    creature(painter, 160, 100, 156, cards[0], pose=Pose.HAPPY)


def growing(painter: QPainter, card: Card) -> None:
    for stage, (x, size) in enumerate(((46, 78), (132, 112), (246, 150)), 1):
        creature(painter, x, 180 - size * 0.42, size, card, stage=stage, pose=Pose.HAPPY)


def playthrough(painter: QPainter, card: Card, stage: int = 1) -> None:
    from app.ui.art.creatures.bosses import draw_boss  # after the first frame

    with placed(painter, 226, 168, 1.65):
        draw_boss(painter, "the-backlog", Pose.IDLE)
    for x, y in ((118, 172), (138, 180), (158, 184)):
        prop(painter, x, y, 12, "circle", PAPER.gold)
    creature(painter, 68, 126, 116, card, stage=stage, pose=Pose.ATTACK)


def rulebook(painter: QPainter) -> None:
    shadow(painter, QRectF(52, 34, 216, 136), 8, 8)
    for x in (52, 161):
        rounded(painter, QRectF(x, 34, 107, 136), 8, PAPER.sheet)
    for index, genre in enumerate(GENRES):
        y = 62 + index % 3 * 40
        x = 78 + index // 3 * 109
        paint_genre_mark(painter, around(QPointF(x, y), 28), genre)
        rounded(painter, QRectF(x + 22, y - 8, 46, 6), 3, PAPER.edge)
        rounded(painter, QRectF(x + 22, y + 3, 30, 6), 3, PAPER.line)


def identity(painter: QPainter) -> None:
    shadow(painter, QRectF(84, 26, 140, 150), 8, 8)
    rounded(painter, QRectF(84, 26, 140, 150), 8, PAPER.sheet)
    for index, width in enumerate((96, 76, 88, 56)):
        prop(painter, 102, 52 + index * 26, 14, "check-bold", PAPER.good)
        rounded(painter, QRectF(116, 49 + index * 26, width, 7), 3, PAPER.line)
    prop(painter, 226, 132, 100, "key-variant", PAPER.gold, -8)


def options(painter: QPainter) -> None:
    for index, style in enumerate(TABLES.values()):
        rect = QRectF(34 + index % 3 * 88, 32 + index // 3 * 72, 76, 62)
        shadow(painter, rect, 12, 5)
        rounded(painter, rect, 12, style.felt, style.rail, 5)
        for dx, colour in ((-8, style.back), (8, style.card)):
            spot = around(rect.center() + QPointF(dx, 0), 22, 31)
            rounded(painter, spot, 3, colour, style.card_edge, 1.5)


def about(painter: QPainter) -> None:
    prop(painter, 78, 70, 30, "star-four-points", PAPER.gold)
    prop(painter, 246, 128, 38, "heart", PAPER.card, 14)
    paint_logo(painter, around(QPointF(160, 100), 124))


def gauntlet(painter: QPainter, opponents: Sequence[Card]) -> None:
    for index, card in enumerate(opponents):
        top = 168 - index * 24
        rounded(painter, QRectF(22 + index * 94, top, 88, 90), 8, faded(PAPER.lip, 0.3))
        creature(painter, 66 + index * 94, top - 46, 112, card, pose=Pose.ATTACK)


def collection(painter: QPainter) -> None:
    for index, genre in enumerate(GENRES):
        spot = QPointF(160 + (index - 2.5) * 48, 160 - (2.5 - abs(index - 2.5)) * -5)
        rounded(painter, around(spot, 42), 21, PAPER.card)
        paint_genre_mark(painter, around(spot, 30), genre)
    prop(painter, 160, 76, 112, "treasure-chest", PAPER.gold)


def shop(painter: QPainter) -> None:
    for stripe in range(8):
        colour = PAPER.sheet if stripe % 2 else PAPER.tiles["red"]
        rounded(painter, QRectF(stripe * 40, -24, 40, 72), 20, colour)
    prop(painter, 128, 118, 92, "hook", PAPER.card)
    for x, y in ((200, 150), (234, 146), (216, 118)):
        paint_coin(painter, around(QPointF(x, y), 46))


def record(painter: QPainter) -> None:
    for index, height in enumerate((40, 66, 58, 104)):
        bar = QRectF(50 + index * 36, 166 - height, 28, height)
        shadow(painter, bar, 5)
        rounded(painter, bar, 5, PAPER.sheet)
    prop(painter, 240, 104, 104, "trophy", PAPER.gold, 8)


def forge(painter: QPainter) -> None:
    prop(painter, 160, 148, 140, "anvil", PAPER.desk)
    paint_logo(painter, around(QPointF(156, 76), 66))
    prop(painter, 236, 56, 78, "hammer", PAPER.sheet, -70)
    for x, y, size in ((96, 70, 30), (72, 104, 18), (112, 34, 16), (222, 104, 20)):
        prop(painter, x, y, size, "star-four-points", PAPER.gold)


def challenge(painter: QPainter, rivals: Sequence[Card]) -> None:
    for x, card in zip((78, 242), rivals, strict=True):
        creature(painter, x, 104, 140, card, pose=Pose.ATTACK)
    prop(painter, 160, 96, 70, "lightning-bolt", PAPER.gold, 8)


def league(painter: QPainter, team: Sequence[Card]) -> None:
    prop(painter, 160, 62, 96, "trophy", PAPER.gold)
    for x, y, card in zip((68, 252, 160), (128, 128, 142), team, strict=False):
        creature(painter, x, y, 106, card, stage=2, pose=Pose.HAPPY)


def packs(painter: QPainter, card: Card) -> None:
    creature(painter, 160, 76, 116, card, pose=Pose.HAPPY)
    shadow(painter, QRectF(92, 108, 136, 72), 6, 8)
    rounded(painter, QRectF(92, 108, 136, 72), 6, PAPER.desk)
    rounded(painter, QRectF(82, 102, 156, 20), 5, PAPER.sheet)
    prop(painter, 160, 150, 36, "check-decagram", PAPER.good)
