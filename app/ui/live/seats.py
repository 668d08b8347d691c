"""Seat identity: each seat has a colour, a fixed shape and an initial."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.ui.art.glyphs import paint_glyph
from app.ui.base.felt_page import nap, paint_panel
from app.ui.i18n.words import tr
from app.ui.kit.paint import CENTRE, around, inset, line, painting, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, TableStyle, faded

_COLOURS = ("blue", "red", "green", "violet", "teal", "night")


def seat_colour(seat: int) -> QColor:
    return PAPER.tiles[_COLOURS[seat % len(_COLOURS)]]


def _spokes(*reaches: float) -> list[tuple[float, float]]:
    """Corners at even turns from the top, each that far from the middle."""
    step = math.tau / len(reaches)
    return [(math.sin(n * step) * far, -math.cos(n * step) * far) for n, far in enumerate(reaches)]


def _arc(start: int, end: int, radius: float, y: float = 0) -> list[tuple[float, float]]:
    """Degrees go clockwise from the top."""
    turns = map(math.radians, range(start, end + 1, 5))
    return [(math.sin(turn) * radius, y - math.cos(turn) * radius) for turn in turns]


_ARM = (-0.42, -0.42), (-0.42, -0.95), (0.42, -0.95)
# By seat, an outline round the initial, in half-widths.
SHAPES = {
    "circle": _arc(0, 355, 0.94),
    "square": [(-0.82, -0.82), (0.82, -0.82), (0.82, 0.82), (-0.82, 0.82)],
    "triangle": [(0, -0.98), (0.96, 0.72), (-0.96, 0.72)],
    "star": _spokes(*(1.02, 0.6) * 5),
    "hexagon": _spokes(*(1.0,) * 6),
    "plus": [
        *_ARM,
        *((-y, x) for x, y in _ARM),
        *((-x, -y) for x, y in _ARM),
        *((y, -x) for x, y in _ARM),
    ],
    "drop": [(0, -1.1), *_arc(55, 305, 0.76, 0.18)],
    "shield": [(-0.8, -0.85), (0.8, -0.85), (0.8, 0.3), (0, 1.02), (-0.8, 0.3)],
    "burst": _spokes(*(1.02, 0.74) * 10),
    "dome": [*_arc(-90, 90, 0.92, 0.1), (0.92, 0.7), (-0.92, 0.7)],
    "lens": [*_arc(-65, 65, 1.15, 0.48), *_arc(115, 245, 1.15, -0.48)],
    "tag": [(-1.02, 0), (-0.45, -0.7), (0.9, -0.7), (0.9, 0.7), (-0.45, 0.7)],
}


def paint_seat(painter: QPainter, rect: QRectF, seat: int, name: str) -> None:
    """Each seat has a shape of its own, so seats can be told apart without colour."""
    centre, radius = rect.center(), rect.width() / 2
    outline = list(SHAPES.values())[seat % len(SHAPES)]
    painter.setPen(QPen(PAPER.card, max(1.5, radius / 9), j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(seat_colour(seat))
    painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * radius for x, y in outline]))
    font = fonts.text(round(radius * 0.85), fonts.HEAVY)
    if outline is SHAPES["triangle"]:  # its room is low down
        rect = rect.translated(0, radius * 0.16)
    line(painter, rect, name[:1].upper(), font, PAPER.card, CENTRE)


class SeatPlate(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle, seat: int, name: str) -> None:
        super().__init__(parent)
        self._style, self.seat, self.name = style, seat, name
        self.caption, self.turn = "", False

    def show_state(self, caption: str, turn: bool) -> None:
        self.caption, self.turn = caption, turn
        self.setAccessibleName(f"{self.name}, {caption}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        style, whole, unit = self._style, QRectF(self.rect()), self.height() / 62
        with painting(self) as painter:
            paint_panel(painter, whole, style)
            if self.turn:
                rounded(painter, whole, Radius.CARD, None, style.turn, 3)
            paint_seat(
                painter, QRectF(10 * unit, 10 * unit, 42 * unit, 42 * unit), self.seat, self.name
            )
            words = QRectF(62 * unit, 8 * unit, whole.width() - 70 * unit, 24 * unit)
            line(painter, words, self.name, fonts.text(round(18 * unit), fonts.BOLD), style.words)
            small = fonts.text(round(15 * unit), fonts.MEDIUM)
            line(painter, words.translated(0, 22 * unit), self.caption, small, style.words_soft)


class SeatCard(QWidget):
    """A seat before the game. An empty one is dashed, which only ever means "not yet"."""

    def __init__(self, style: TableStyle, seat: int, name: str, caption: str) -> None:
        super().__init__()
        self._style, self.seat, self._caption = style, seat, caption
        self.show_name(name)

    def show_name(self, name: str) -> None:
        self.name = name
        self.setAccessibleName(f"{name or tr('Empty')}, {self._caption}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        style, whole, unit = self._style, inset(QRectF(self.rect()), 1), self.height() / 56
        ink, soft = (PAPER.ink, PAPER.ink_soft) if self.name else (style.words, style.words)
        with painting(self) as painter:
            if self.name:
                rounded(painter, whole, Radius.CARD, PAPER.card)
            else:
                painter.setPen(QPen(style.words_soft, 1.5, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(whole, Radius.CARD, Radius.CARD)
            badge = QRectF(8 * unit, 8 * unit, 40 * unit, 40 * unit)
            paint_seat(painter, badge, self.seat, self.name)
            top = (7 if self._caption else 17) * unit
            words = QRectF(56 * unit, top, self.width() - 62 * unit, 22 * unit)
            font = fonts.text(round(16 * unit), fonts.BOLD)
            line(painter, words, self.name or tr("Empty"), font, ink)
            font = fonts.text(round(13 * unit), fonts.MEDIUM)
            line(painter, words.translated(0, 20 * unit), self._caption, font, soft)


class Seating(QWidget):
    """The seats round the felt: yours at the bottom, and the rest clockwise from your left."""

    def __init__(self, style: TableStyle, seats: Sequence[SeatCard], yours: int) -> None:
        super().__init__()
        self._style, self._seats, self._yours = style, seats, yours
        for card in seats:
            card.setParent(self)
        self.setMinimumSize(480, 216)

    def resizeEvent(self, event: QResizeEvent) -> None:
        area, count = inset(QRectF(self.rect()), 22), len(self._seats)
        unit = min(1.4, area.height() / 184, area.width() / 520) * min(1, 5 / count)
        width, height = 196 * unit, 56 * unit
        for card in self._seats:
            turn = math.tau * (card.seat - self._yours) / count
            reach = QPointF(
                -math.sin(turn) * (area.width() - width), math.cos(turn) * (area.height() - height)
            )
            card.setGeometry(around(area.center() + reach / 2, width, height).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        style, whole = self._style, QRectF(self.rect())
        felt, corner = inset(whole, 10), min(whole.height() * 0.3, 110)
        with painting(self) as painter:
            rounded(painter, whole, corner, style.rail)
            rounded(painter, felt, corner - 10, style.felt)
            rounded(painter, felt, corner - 10, QBrush(nap()), faded(PAPER.lip, 0.25), 3)
            side = min(whole.height() * 0.2, 72)
            paint_glyph(painter, around(whole.center(), side), "autorenew", style.words_soft)
