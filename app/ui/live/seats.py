"""Seat identity: each seat has a colour, a fixed shape and an initial."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from app.ui.base.felt_page import paint_panel
from app.ui.i18n.words import tr
from app.ui.kit.paint import CENTRE, around, inset, line, painting, paragraph, rounded, saved
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, TableStyle

_COLOURS = ("blue", "red", "green", "violet", "teal", "night")


def seat_colour(seat: int) -> QColor:
    return PAPER.tiles[_COLOURS[seat % len(_COLOURS)]]


def paint_seat(painter: QPainter, rect: QRectF, seat: int, name: str) -> None:
    """Circle, square, triangle, star, hexagon: seats can be told apart without colour."""
    path, centre, radius = QPainterPath(), rect.center(), rect.width() / 2
    if seat % 5 == 0:
        path.addEllipse(inset(rect, radius * 0.06))
    elif seat % 5 == 1:
        path.addRoundedRect(inset(rect, radius * 0.14), radius * 0.2, radius * 0.2)
    else:
        reaches = {2: (1.12,) * 3, 3: (1.08, 0.62) * 5, 4: (1.0,) * 6}[seat % 5]
        centre += QPointF(0, radius * 0.22 * (seat % 5 == 2))
        turns = (math.tau * corner / len(reaches) for corner in range(len(reaches)))
        corners = (
            QPointF(math.sin(turn), -math.cos(turn)) * reach
            for turn, reach in zip(turns, reaches, strict=True)
        )
        path.addPolygon(QPolygonF([centre + corner * radius for corner in corners]))
        path.closeSubpath()
    painter.setPen(QPen(PAPER.card, max(1.5, radius / 9), j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(seat_colour(seat))
    painter.drawPath(path)
    font = fonts.text(round(radius * 0.85), fonts.HEAVY)
    line(
        painter, rect.translated(centre - rect.center()), name[:1].upper(), font, PAPER.card, CENTRE
    )


class SeatPlate(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle, seat: int, name: str) -> None:
        super().__init__(parent)
        self._style, self.seat, self.name = style, seat, name
        self._caption, self.turn = "", False

    def show_state(self, caption: str, turn: bool) -> None:
        self._caption, self.turn = caption, turn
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
            line(painter, words.translated(0, 22 * unit), self._caption, small, style.words_soft)


class SeatCard(QWidget):
    """A seat in the waiting room. An empty one is dashed, which only ever means "not yet"."""

    def __init__(self, style: TableStyle, seat: int, name: str, caption: str) -> None:
        super().__init__()
        self._style, self.seat, self.name, self._caption = style, seat, name, caption
        self.setAccessibleName(f"{name or tr('Empty')}, {caption}")
        self.setMinimumSize(100, 150)

    def paintEvent(self, event: QPaintEvent) -> None:
        style, whole = self._style, inset(QRectF(self.rect()), 2)
        size = min(whole.width() * 0.62, whole.height() - 100, 150)
        badge = around(whole.center() - QPointF(0, 40), size)
        ink, soft = (style.words, style.words_soft) if self.name else (PAPER.ink, PAPER.ink_soft)
        with painting(self) as painter:
            if self.name:
                rounded(painter, whole, Radius.CARD, style.felt, style.rail, 3)
            else:
                painter.setPen(QPen(PAPER.edge, 1.5, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(whole, Radius.CARD, Radius.CARD)
            with saved(painter):
                painter.setOpacity(1 if self.name else 0.35)
                paint_seat(painter, badge, self.seat, self.name)
            words = QRectF(8, badge.bottom() + 4, self.width() - 16, 44)
            name, font = self.name or tr("Empty"), fonts.text(17, fonts.BOLD)
            write = paragraph if " " in name else line  # one long word cannot wrap
            write(painter, words, name, font, ink, CENTRE)
            below = QRectF(8, words.bottom(), self.width() - 16, 36)
            paragraph(painter, below, self._caption, fonts.text(14, fonts.MEDIUM), soft, CENTRE)
