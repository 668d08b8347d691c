"""The hand: the library as one fan along the bottom of the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QBrush,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QListView, QWidget

from app.poc.model.cards import Fighter
from app.ui.art.card import CARD_RATIO
from app.ui.i18n.words import describe, tr
from app.ui.kit.buttons import ENTER
from app.ui.kit.figures import CARD_CORNER, card_rect, paint_card
from app.ui.kit.paint import around, inset, painting, pill, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, TableStyle, faded
from app.ui.widgets.matchup import paint_edge

_LEAST_STEP = 0.34  # of a card's width, so that its corner always shows; never under 20 px
_PAD = 16


class Marks(NamedTuple):
    edges: tuple[int, ...] = ()  # against each track
    dimmed: bool = False


class _Names(QStringListModel):
    """Blank rows, described only when a screen reader asks."""

    def __init__(self, hand: "Hand") -> None:
        super().__init__(hand)
        self._hand = hand

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not 0 <= index.row() < len(self._hand.fighters):
            return None
        fighter = self._hand.fighters[index.row()]
        return describe(fighter.card, fighter.level)


class Hand(QListView):
    """A list view for screen readers' sake. It lays out, scrolls and paints its own rows."""

    chosen = Signal(object)  # a card's id
    reordered = Signal(object)  # every card's id, in the new order

    def __init__(
        self, parent: QWidget, style: TableStyle, marks: Callable[[Fighter], Marks]
    ) -> None:
        super().__init__(parent)
        self.fighters: list[Fighter] = []
        self.active: str | None = None
        self.newest: str | None = None
        self._style, self._marks = style, marks
        self._scroll, self._hover = 0.0, -1
        self._press: tuple[int, QPointF] | None = None
        self._dragged = False
        self._names = _Names(self)
        self.setModel(self._names)
        self.setAccessibleName(tr("Your hand"))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def hold(self, fighters: Sequence[Fighter], active: str | None, newest: str | None) -> None:
        if fighters != self.fighters:
            self.fighters = list(fighters)
            self._names.setStringList([""] * len(fighters))
        self.active, self.newest = active, newest
        self._point_at_active()

    def visualRect(self, index: QModelIndex | QPersistentModelIndex) -> QRect:
        """The strip of a card that the next one leaves showing."""
        return self._rect(index.row()).toRect().adjusted(0, 0, round(self._step - self._width), 0)

    def indexAt(self, point: QPoint) -> QModelIndex:
        return self._names.index(self._row_at(point.x()))

    def scrollTo(
        self,
        index: QModelIndex | QPersistentModelIndex,
        hint: QListView.ScrollHint = QListView.ScrollHint.EnsureVisible,
    ) -> None:
        rect, margin = self._rect(index.row()), self._width
        if rect.left() < margin:
            self._scroll_by(rect.left() - margin)
        elif rect.right() > self.width() - margin:
            self._scroll_by(rect.right() - self.width() + margin)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scroll_by(0)
        self._point_at_active()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scroll_by(-(event.angleDelta().x() or event.angleDelta().y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, last = self.currentIndex().row(), len(self.fighters) - 1
        targets: dict[int, int] = {
            Qt.Key.Key_Left: at - 1,
            Qt.Key.Key_Right: at + 1,
            Qt.Key.Key_PageUp: at - 10,
            Qt.Key.Key_PageDown: at + 10,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if event.key() in targets:
            to = max(0, min(last, targets[event.key()]))
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._move(at, to)
                self._tell_order()
            self.setCurrentIndex(self._names.index(to))
            self.viewport().update()
        elif event.key() in (*ENTER, Qt.Key.Key_Space) and self._id(at) != self.active:
            self.chosen.emit(self._id(at))
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self._row_at(event.position().x())
        held = row >= 0 and event.button() == Qt.MouseButton.LeftButton
        self._press, self._dragged = (row, event.position()) if held else None, False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        self._hover = self._row_at(x)
        if self._press and abs(x - self._press[1].x()) >= QApplication.startDragDistance():
            if not _PAD < x < self.width() - _PAD:
                self._scroll_by(self._step if x > _PAD else -self._step)
            to = max(0, min(len(self.fighters) - 1, int((x - self._left) // self._step)))
            if to != self._press[0]:
                self._move(self._press[0], to)
                self._press, self._hover, self._dragged = (to, self._press[1]), to, True
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press and self._dragged:
            self._tell_order()
        elif press and self._id(press[0]) != self.active:
            self.chosen.emit(self._id(press[0]))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = -1
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tray, style = QRectF(self.viewport().rect()), self._style
        first = max(0, int((-self._left - self._width) // self._step))
        last = min(len(self.fighters), int((tray.width() - self._left) // self._step) + 1)
        cursor = self.currentIndex().row() if self.hasFocus() else -1
        with painting(self.viewport()) as painter:
            rounded(painter, tray, Radius.SHEET, style.panel)
            painter.setClipRect(inset(tray, 3))
            for row in range(first, last):
                self._paint_card(painter, row, cursor)
            # The card being looked at is drawn again on top, so that all of it can be read.
            peek = self._hover if self._hover >= 0 else self.currentIndex().row()
            if first <= peek < last:
                self._paint_card(painter, peek, cursor)
            self._paint_fades(painter, tray)
            painter.setClipping(False)
            rounded(painter, tray, Radius.SHEET, None, style.turn, 2.5)

    @property
    def _width(self) -> int:
        return round(self.height() * 0.76 / CARD_RATIO)

    @property
    def _step(self) -> float:
        fitting = (self.width() - 2 * _PAD - self._width) / max(1, len(self.fighters) - 1)
        return max(20, self._width * _LEAST_STEP, min(self._width * 2 / 3, fitting))

    @property
    def _spare(self) -> float:
        """Width left over; below zero, how far the fan scrolls."""
        return self.width() - 2 * _PAD - self._width - self._step * (len(self.fighters) - 1)

    @property
    def _left(self) -> float:
        return _PAD + max(0, self._spare / 2) - self._scroll

    def _id(self, row: int) -> str:
        return self.fighters[row].card.id

    def _rect(self, row: int) -> QRectF:
        return card_rect(self._left + row * self._step, self.height() * 0.18, self._width)

    def _row_at(self, x: float) -> int:
        row = min(len(self.fighters) - 1, int((x - self._left) // self._step))
        return row if row >= 0 and x <= self._rect(row).right() else -1

    def _scroll_by(self, pixels: float) -> None:
        self._scroll = max(0, min(-self._spare, self._scroll + pixels))
        self.viewport().update()

    def _point_at_active(self) -> None:
        row = next((n for n, each in enumerate(self.fighters) if each.card.id == self.active), 0)
        self.setCurrentIndex(self._names.index(row))
        self._scroll_by(0)
        self.scrollTo(self.currentIndex())

    def _move(self, start: int, to: int) -> None:
        if start != to:
            self.fighters.insert(to, self.fighters.pop(start))
            self._names.moveRow(QModelIndex(), start, QModelIndex(), to + (to > start))

    def _tell_order(self) -> None:
        self.reordered.emit(tuple(each.card.id for each in self.fighters))

    def _paint_card(self, painter: QPainter, row: int, cursor: int) -> None:
        fighter, style = self.fighters[row], self._style
        active, marks = fighter.card.id == self.active, self._marks(fighter)
        lift = 0.11 if active else 0.05 * (row in (self._hover, cursor))
        rect = self._rect(row).translated(0, -round(lift * self.height()))
        corner = rect.width() * CARD_CORNER
        paint_card(
            painter, rect, fighter.card, stage=fighter.stage, level=fighter.level, style=style
        )
        if marks.dimmed and not active:
            rounded(painter, rect, corner, faded(PAPER.lip, 0.5))
        if active or row == cursor:
            colour = style.words if row == cursor else style.button
            rounded(painter, inset(rect, -4), corner + 3, None, colour, 3)
        size = rect.width() * 0.16
        if marks.edges:
            tab = QRectF(rect.x() + 3, rect.y() + rect.height() * 0.4, size + 5, 2 * size + 9)
            rounded(painter, tab, size / 3, style.panel, faded(style.words, 0.5))
            for index, edge in enumerate(marks.edges):
                spot = QPointF(tab.center().x(), tab.y() + 3 + size / 2 + index * (size + 3))
                paint_edge(painter, around(spot, size * 0.8), edge, style)
        if fighter.card.id == self.newest:
            font = fonts.text(max(11, round(size * 0.7)), fonts.HEAVY)
            spot = QPointF(rect.x() + size * 1.3, rect.y() - size * 0.2)
            pill(painter, spot, tr("New"), font, style.button, style.on_button)

    def _paint_fades(self, painter: QPainter, tray: QRectF) -> None:
        for more, edge, inward in (
            (self._scroll > 0, tray.left(), 70),
            (self._scroll < -self._spare, tray.right(), -70),
        ):
            if more:
                fade = QLinearGradient(edge, 0, edge + inward, 0)
                fade.setColorAt(0.1, self._style.panel)
                fade.setColorAt(1, faded(self._style.panel, 0))
                rounded(painter, tray, Radius.SHEET, QBrush(fade))
