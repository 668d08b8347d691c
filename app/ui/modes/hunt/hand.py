"""The hand: the library as one fan along the bottom of the table."""

from collections.abc import Callable, Sequence, Set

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
from app.ui.i18n.words import describe, tr
from app.ui.kit.buttons import ENTER
from app.ui.kit.figures import CARD_CORNER, card_rect, paint_card, paint_pick
from app.ui.kit.paint import inset, painting, rounded
from app.ui.kit.stylesheet import dressed
from app.ui.modes.hunt import hand_marks
from app.ui.modes.hunt.fan import Fan
from app.ui.modes.hunt.hand_marks import Marks
from app.ui.theme.tokens import CARD_RATIO, PAPER, Radius, TableStyle, faded

_PAD = 16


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
        return ". ".join([describe(fighter.card, fighter.level), *self._hand.marks(fighter).spoken])


class Hand(QListView):
    """A list view for screen readers' sake. It lays out, scrolls and paints its own rows."""

    chosen = Signal(object)  # a card's id
    starred = Signal(object)  # a card's id
    reordered = Signal(object)  # the id of each card held, in the new order

    def __init__(
        self, parent: QWidget, style: TableStyle, marks: Callable[[Fighter], Marks]
    ) -> None:
        super().__init__(parent)
        dressed(self)
        self.fighters: list[Fighter] = []
        self.active: str | None = None
        self._style, self.marks = style, marks
        self._whole: Set[str] = set()
        self.fan = Fan((), 0, 0)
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

    @property
    def pointed(self) -> str | None:
        """The card that the keyboard is on, or else the pointer."""
        row = self.currentIndex().row() if self.hasFocus() else self._hover
        return self._id(row) if row >= 0 else None

    def hold(self, fighters: Sequence[Fighter], whole: Set[str]) -> None:
        """No card covers those in `whole`."""
        self.fighters, self._whole, self.active = list(fighters), whole, None
        self._scroll, self._hover, self._press = 0, -1, None
        self._names.setStringList([""] * len(fighters))
        self._spread()

    def point_at(self, active: str | None) -> None:
        if active != self.active:
            self.active = active
            self._point_at_active()
        self.viewport().update()

    def visualRect(self, index: QModelIndex | QPersistentModelIndex) -> QRect:
        """The strip of a card that the next one leaves showing."""
        if not index.isValid():
            return QRect()
        rect = self._rect(index.row())
        rect.setWidth(self.fan.showing(index.row()))
        return rect.toRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        return self._names.index(self._row_at(point.x()))

    def scrollTo(
        self,
        index: QModelIndex | QPersistentModelIndex,
        hint: QListView.ScrollHint = QListView.ScrollHint.EnsureVisible,
    ) -> None:
        if not index.isValid():
            return
        rect, margin = self._rect(index.row()), self._width
        if rect.left() < margin:
            self._scroll_by(rect.left() - margin)
        elif rect.right() > self.width() - margin:
            self._scroll_by(rect.right() - self.width() + margin)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._spread()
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
        if held and self._star_rect(row).contains(event.position()):
            held = False
            self.starred.emit(self._id(row))
        self._press, self._dragged = (row, event.position()) if held else None, False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        self._hover = self._row_at(x)
        if self._press and abs(x - self._press[1].x()) >= QApplication.startDragDistance():
            if not _PAD < x < self.width() - _PAD:
                self._scroll_by(self._width / (3 if x > _PAD else -3))
            to = self.fan.nearest(x - self._left)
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
        first = self.fan.nearest(-self._left - self._width)
        last = min(len(self.fighters), self.fan.nearest(tray.width() - self._left) + 1)
        cursor = self.currentIndex().row() if self.hasFocus() else -1
        with painting(self.viewport()) as painter:
            rounded(painter, tray, Radius.SHEET, style.panel)
            painter.setClipRect(inset(tray, 3))
            for row in range(first, last):
                self._paint_card(painter, row, cursor)
            # The card being looked at is drawn again on top, so that all of it can be read.
            peek = self._hover if self._hover >= 0 else self.currentIndex().row()
            if first <= peek < last and self.fan.showing(peek) < self._width - 1:
                self._paint_card(painter, peek, cursor)
            for row in range(first, last):
                if self._id(row) == self.active:
                    self._paint_pick(painter, row, on_top=row == peek)
            self._paint_fades(painter, tray)
            painter.setClipping(False)
            rounded(painter, tray, Radius.SHEET, None, style.turn, 2.5)

    @property
    def _width(self) -> int:
        return round(self.height() * 0.74 / CARD_RATIO)

    @property
    def _spare(self) -> float:
        """Width left over; below zero, how far the fan scrolls."""
        return self.width() - 2 * _PAD - self.fan.length

    @property
    def _left(self) -> float:
        return _PAD + max(0, self._spare / 2) - self._scroll

    def _id(self, row: int) -> str:
        return self.fighters[row].card.id

    def _spread(self) -> None:
        whole = [each.card.id in self._whole for each in self.fighters]
        self.fan = Fan(whole, self._width, self.width() - 2 * _PAD)
        self._scroll_by(0)

    def _rect(self, row: int, cursor: int = -1) -> QRectF:
        lift = 0.07 if self._id(row) == self.active else 0.03 * (row in (self._hover, cursor))
        top = round(self.height() * (0.17 - lift))
        return card_rect(round(self._left + self.fan.lefts[row]), top, self._width)

    def _star_rect(self, row: int) -> QRectF:
        return inset(hand_marks.star_rect(self._rect(row)), -2)

    def _row_at(self, x: float) -> int:
        return self.fan.row_at(x - self._left)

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
        self._spread()  # not during a drag, or a wide card would slip from under the pointer
        self.reordered.emit(tuple(each.card.id for each in self.fighters))

    def _paint_card(self, painter: QPainter, row: int, cursor: int) -> None:
        fighter, style = self.fighters[row], self._style
        active, marks = fighter.card.id == self.active, self.marks(fighter)
        rect = self._rect(row, cursor)
        corner = rect.width() * CARD_CORNER
        paint_card(
            painter, rect, fighter.card, stage=fighter.stage, level=fighter.level, style=style
        )
        if marks.dimmed and not active:
            rounded(painter, rect, corner, faded(PAPER.lip, 0.5))
        if row == cursor:
            rounded(painter, inset(rect, -4), corner + 3, None, style.words, 3)
        paint_edges = hand_marks.paint_caption if self.fan.captioned else hand_marks.paint_tab
        paint_edges(painter, rect, marks, style)
        hand_marks.paint_words(painter, rect, marks, style)
        if marks.favourite or row in (self._hover, cursor):
            hand_marks.paint_star(painter, rect, marks.favourite, style)

    def _paint_pick(self, painter: QPainter, row: int, *, on_top: bool) -> None:
        """Under as much of the card as shows."""
        rect, size = self._rect(row), self._width * 0.3
        showing = self._width if on_top else min(self._width, self.fan.showing(row))
        spot = QPointF(rect.x() + showing / 2, rect.bottom() + size * 0.35)
        paint_pick(painter, spot, size, self._style)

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
