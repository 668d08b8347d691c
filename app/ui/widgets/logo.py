"""Gamr's own marks: the little cartridge, and the gold coin."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPen

from app.ui.art.glyphs import paint_glyph
from app.ui.art.shapes import canvas
from app.ui.kit.paint import inset, painting, rounded, saved
from app.ui.theme.tokens import PAPER, mixed


def paint_logo(painter: QPainter, rect: QRectF) -> None:
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 100, rect.height() / 100)
        rounded(painter, QRectF(22, 70, 56, 28), 7, PAPER.gold)
        for x in (34, 48, 62):
            rounded(painter, QRectF(x, 86, 4, 12), 1, PAPER.gold_ink)
        rounded(painter, QRectF(8, 2, 84, 82), 17, PAPER.tiles["red"])
        rounded(painter, QRectF(19, 14, 62, 54), 11, PAPER.sheet)
        for x in (33, 57):
            rounded(painter, QRectF(x, 27, 10, 16), 5, PAPER.ink)
        painter.setPen(QPen(PAPER.ink, 5, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(QRectF(39, 41, 22, 17), 200 * 16, 140 * 16)


def paint_coin(painter: QPainter, rect: QRectF) -> None:
    radius, rim = rect.width() / 2, mixed(PAPER.gold, PAPER.gold_ink, 0.6)
    painter.setPen(QPen(rim, radius / 6))
    painter.setBrush(PAPER.gold)
    painter.drawEllipse(QPointF(rect.center()), radius * 0.9, radius * 0.9)
    paint_glyph(painter, inset(rect, radius * 0.48), "star", rim)


def window_icon() -> QIcon:
    pixmap = canvas(128, 128, 1)
    with painting(pixmap) as painter:
        paint_logo(painter, QRectF(pixmap.rect()))
    return QIcon(pixmap)
