"""The finish of a Collector's Edition: black stock, gold leaf and a seal."""

from functools import cache

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter

from app.ui.art.glyphs import paint_glyph
from app.ui.art.palette import ART, PAINTS, WHITE
from app.ui.art.shapes import SPARKLE, gradient, pen, placed, shape, stamp
from app.ui.theme.tokens import TableStyle, faded

_SEAL = "S0 0 12 48 39"
_SHEEN = "P0 0 62 78 0 94 0 0 75 P0 0 80 100 0 100 4 0 84"
_GLINTS = ((12, 30, 7), (87, 18, 5.5), (90, 62, 7), (9, 72, 4.5))


@cache
def on_black(style: TableStyle) -> TableStyle:
    """A table's style, as such a card is printed in it."""
    return replace(style, card=ART.edition.stock, card_words=ART.edition.words, ink=PAINTS["gold"])


def gold_leaf(width: float, height: float) -> QBrush:
    return gradient(QPointF(0, 0), QPointF(width, height), ART.edition.leaf)


def paint_lustre(painter: QPainter, side: int) -> None:
    """A sheen across the creature that is already drawn, and glints around it."""
    with placed(painter, scale=side / 100):
        with placed(painter):
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillPath(shape(_SHEEN), faded(WHITE, 0.22))
        for x, y, size in _GLINTS:
            stamp(painter, SPARKLE, x, y, size, PAINTS["gold"])
            stamp(painter, SPARKLE, x, y, size * 0.55, WHITE)


def paint_seal(painter: QPainter, rect: QRectF) -> None:
    side = min(rect.width(), rect.height())
    with placed(painter, rect.center().x(), rect.center().y(), side / 102):
        painter.strokePath(shape(_SEAL), pen(ART.edition.stock, 7))
        painter.fillPath(
            shape(_SEAL), gradient(QPointF(-40, -40), QPointF(40, 40), ART.edition.leaf)
        )
        paint_glyph(painter, QRectF(-29, -27, 58, 58), "diamond-stone", ART.edition.stock)
