"""Stalls, goods and price tags."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from app.ui.kit.paint import CENTRE, around, line, rounded, saved, shadow
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, faded, mixed

Colours = Mapping[str, QColor]
_STRIPES = 9


def paint_good(painter: QPainter, rect: QRectF, good: str, colours: Colours) -> None:
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 100, rect.height() / 100)
        painter.setPen(QPen(colours["outline"], 4, j=Qt.PenJoinStyle.RoundJoin))
        {"apples": _apple, "bread": _loaf, "cloth": _bolt}[good](painter, colours)


def _stroke(painter: QPainter, colour: QColor, width: float) -> None:
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))


def _apple(painter: QPainter, colours: Colours) -> None:
    body = QPainterPath(QPointF(50, 30))
    body.cubicTo(95, 5, 112, 70, 68, 96)
    body.quadTo(50, 92, 32, 96)
    body.cubicTo(-12, 70, 5, 5, 50, 30)
    painter.setBrush(colours["apple"])
    painter.drawPath(body)
    leaf = QPainterPath(QPointF(52, 24))
    leaf.quadTo(56, 0, 82, 5)
    leaf.quadTo(76, 26, 52, 24)
    painter.setBrush(colours["leaf"])
    painter.drawPath(leaf)
    _stroke(painter, colours["wood"], 6)
    painter.drawLine(50, 32, 44, 12)
    _stroke(painter, faded(colours["shine"], 0.75), 6)
    painter.drawArc(QRectF(20, 36, 40, 44), 120 * 16, 60 * 16)


def _loaf(painter: QPainter, colours: Colours) -> None:
    body = QPainterPath(QPointF(14, 96))
    body.cubicTo(-6, 90, 0, 30, 50, 30)
    body.cubicTo(100, 30, 106, 90, 86, 96)
    body.closeSubpath()
    painter.setBrush(colours["crust"])
    painter.drawPath(body)
    _stroke(painter, colours["crumb"], 7)
    for x, y in ((32, 50), (54, 44), (75, 51)):
        painter.drawLine(x, y, x - 8, y + 20)


def _bolt(painter: QPainter, colours: Colours) -> None:
    for fold in range(3):
        painter.setBrush(mixed(colours["cloth"], colours["weave"], fold * 0.16))
        painter.drawRoundedRect(QRectF(5 + fold * 2, 72 - fold * 23, 90 - fold * 4, 24), 11, 11)
    _stroke(painter, colours["weave"], 4)
    for x in (26, 36):
        painter.drawLine(x, 31, x, 91)


def paint_tag(
    painter: QPainter, centre: QPointF, price: str, turn: float, colours: Colours
) -> None:
    """`turn` narrows it from 1 to 0, for flipping it over."""
    with saved(painter):
        painter.translate(centre)
        painter.setPen(QPen(colours["string"], 1.5))
        painter.drawLine(0, -42, 0, -22)
        painter.rotate(-5)
        painter.scale(max(0.02, turn), 1)
        corners = ((-9, -28), (9, -28), (21, -15), (21, 26), (-21, 26), (-21, -15))
        painter.setPen(QPen(colours["dark_wood"], 1.5))
        painter.setBrush(colours["tag"])
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        painter.setBrush(colours["back"])
        painter.drawEllipse(QPointF(0, -20), 2.5, 2.5)
        line(painter, QRectF(-21, -14, 42, 38), price, fonts.title(32), PAPER.ink, CENTRE)


def paint_stall(
    painter: QPainter, rect: QRectF, sign: str, stripe: QColor, colours: Colours
) -> None:
    body = rect.adjusted(8, 30, -8, 0)
    shadow(painter, body, 4)
    rounded(painter, body, 4, colours["back"])
    for plank in range(1, 8):
        x = body.x() + body.width() * plank / 8
        painter.fillRect(QRectF(x, body.y(), 1.5, body.height()), faded(colours["outline"], 0.6))
    for x in (body.x(), body.right() - 9):
        rounded(painter, QRectF(x, body.y(), 9, body.height()), 2, colours["dark_wood"])
    low, high = rect.width() / _STRIPES, (rect.width() - 36) / _STRIPES
    for index in range(_STRIPES):
        colour = colours["canvas"] if index % 2 else stripe
        top, hem = rect.x() + 18 + index * high, rect.x() + index * low
        corners = ((top, 0), (top + high, 0), (hem + low, 44), (hem, 44))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(mixed(colour, colours["outline"], 0.16))
        painter.drawPie(QRectF(hem, rect.y() + 24, low, 38), 180 * 16, 180 * 16)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([QPointF(x, rect.y() + y) for x, y in corners]))
    if sign:
        board = around(QPointF(rect.center().x(), rect.y() + 23), 224, 34)
        rounded(painter, board, Radius.CHIP, colours["tag"], colours["dark_wood"], 2)
        line(painter, board.adjusted(8, 0, -8, 0), sign, fonts.title(20), PAPER.ink, CENTRE)
