"""A scrolling grid of cards. Only those in view, or about to be, are ever drawn."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    QTimer,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.poc.model.cards import Card, Fighter
from app.ui.art.card import card_is_drawn, card_pixmap
from app.ui.art.fill_in import FILL_IN
from app.ui.i18n.words import card_name, describe
from app.ui.kit.buttons import ENTER
from app.ui.kit.figures import CARD_CORNER, card_rect
from app.ui.kit.layout import scroll_down_only
from app.ui.kit.paint import CENTRE, around, inset, paragraph, pill, rounded, saved, shadow
from app.ui.kit.stylesheet import dressed
from app.ui.theme import fonts
from app.ui.theme.tokens import CARD_RATIO, PAPER
from app.ui.widgets.perks import paint_ribbon, ribbon_name

CARD_WIDTH = 152
_WIDEST_CARD = 300
_AROUND = QSize(14, 28)  # what a cell has beside its card
_RIBBON_IN, _RIBBON_DOWN = 17, 138 / CARD_WIDTH
_ROWS_AHEAD = 2
_BREATH_MS = 1  # between cards drawn ahead, so that input and painting go first


class Slot(NamedTuple):
    card: Card
    spoken: str  # its accessible name
    stage: int = 1
    level: int | None = None
    unmet: bool = False
    sticker: str = ""
    dimmed: bool = False
    ribbon: int | None = None

    def wearing(self, ribbon: int | None) -> "Slot":
        if ribbon is None:
            return self
        return self._replace(ribbon=ribbon, spoken=f"{self.spoken}, {ribbon_name(ribbon)}")


def fighter_slot(fighter: Fighter, sticker: str = "", *, dimmed: bool = False) -> Slot:
    spoken = f"{describe(fighter.card, fighter.level)} {sticker}".strip()
    return Slot(fighter.card, spoken, fighter.stage, fighter.level, False, sticker, dimmed)


def begins_with(slots: Sequence[Slot], start: Sequence[Slot]) -> bool:
    pairs = zip(slots, start, strict=False)
    return len(slots) >= len(start) and all(one.card.id == other.card.id for one, other in pairs)


def _filling_width(cards: int, room: QSize) -> int:
    """The widest that the cards can be with all of them in view, or else their usual width."""
    widths = (
        min(
            room.width() // across - _AROUND.width(),
            int((room.height() // ceil(cards / across) - _AROUND.height()) / CARD_RATIO),
        )
        for across in range(1, min(cards, room.width() // CARD_WIDTH) + 1)
    )
    return min(_WIDEST_CARD, max([CARD_WIDTH, *widths]))


def _paint_stand_in(painter: QPainter, rect: QRectF, slot: Slot) -> None:
    rounded(painter, rect, rect.width() * CARD_CORNER, PAPER.well)
    if not slot.unmet:
        paragraph(
            painter, inset(rect, 12), card_name(slot.card), fonts.title(17), PAPER.ink_soft, CENTRE
        )


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, grid: "CardGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._grid.cell

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        slot, width = self._grid.slots[index.row()], self._grid.card_width
        lift = 4 * bool(option.state & QStyle.StateFlag.State_MouseOver)
        left = option.rect.center().x() + 1 - width / 2
        rect = card_rect(left, option.rect.y() + 10 - lift, width)
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.4 if slot.dimmed else 1)
            if lift:
                shadow(painter, rect, width * CARD_CORNER, 2 * lift)
            if face := self._grid.face(slot, painter):
                painter.drawPixmap(rect.topLeft(), face)
            else:
                _paint_stand_in(painter, rect, slot)
            painter.setOpacity(1)
            if option.state & QStyle.StateFlag.State_HasFocus:
                rounded(painter, inset(rect, -5), width * CARD_CORNER + 4, None, PAPER.pick, 3)
            if slot.ribbon is not None:
                spot = rect.topRight() + QPointF(-_RIBBON_IN, width * _RIBBON_DOWN)
                paint_ribbon(painter, around(spot, 44), slot.ribbon)
            if slot.sticker:
                spot = QPointF(rect.center().x(), rect.bottom() + 4)
                pill(painter, spot, slot.sticker, fonts.text(12, fonts.BOLD), PAPER.ink, PAPER.card)


class CardGrid(QListView):
    """A card takes milliseconds to draw, so scrolling and searching never wait for many."""

    def __init__(self, name: str, on_open: Callable[[Slot], object]) -> None:
        super().__init__()
        dressed(self)
        self.grows = False  # whether a few cards grow to fill it
        self.card_width = CARD_WIDTH
        self.slots: Sequence[Slot] = ()
        self._on_open = on_open
        # A C++ model: laying out thousands of rows never calls back into Python.
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self.setAccessibleName(name)
        self.setItemDelegate(_CardDelegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        scroll_down_only(self)
        self.verticalScrollBar().setSingleStep(28)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        # Opaque, so that Qt scrolls by moving pixels and paints only the strip that is new.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.clicked.connect(self._open)
        self.stand_ins = 0  # how many times a card has been shown before it was drawn
        self._mended = 0
        self._scrolling = self._upwards = False
        self._drawn_ahead: set[int] = set()
        self._ahead = QTimer(self, singleShot=True, interval=_BREATH_MS)
        self._ahead.timeout.connect(self._draw_ahead)

    @property
    def cell(self) -> QSize:
        return QSize(self.card_width, round(self.card_width * CARD_RATIO)) + _AROUND

    def face(self, slot: Slot, painter: QPainter) -> QPixmap | None:
        """None if it is not drawn yet, and this frame has no time left to draw it."""
        if not self._is_drawn(slot) and (self._scrolling or FILL_IN.postpones(painter)):
            self.stand_ins += 1
            return None
        return self._draw(slot)

    def show_slots(self, slots: Sequence[Slot]) -> None:
        """Keeps the player's place if the cards are the same, or only have more after them."""
        same = begins_with(slots, self.slots)
        current, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self._scrolling = self._upwards = False
        self._drawn_ahead.clear()
        self.slots = slots
        self._names.setStringList([slot.spoken for slot in slots])
        self.setCurrentIndex(self._names.index(max(0, current) if same else 0))
        self._fit()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled if same else 0)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._scrolling, self._upwards = True, dy > 0
        self._drawn_ahead.clear()
        super().scrollContentsBy(dx, dy)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), PAPER.sheet)
        super().paintEvent(event)
        if not self._ahead.isActive():
            self._ahead.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self._open(self.currentIndex())
        elif event.key() == Qt.Key.Key_Slash or (
            event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        room = self.viewport().size() - QSize(2, 2)
        if self.grows:
            self.card_width = _filling_width(len(self.slots), room)
        across = max(1, room.width() // self.cell.width())
        self.setGridSize(QSize(room.width() // across, self.cell.height()))

    def _is_drawn(self, slot: Slot) -> bool:
        dpr = self.devicePixelRatioF()
        return card_is_drawn(
            slot.card, self.card_width, dpr, stage=slot.stage, level=slot.level, unmet=slot.unmet
        )

    def _draw(self, slot: Slot) -> QPixmap:
        dpr = self.devicePixelRatioF()
        return card_pixmap(
            slot.card, self.card_width, dpr, stage=slot.stage, level=slot.level, unmet=slot.unmet
        )

    def _draw_ahead(self) -> None:
        """Draws one card: of those in view, or else of the rows that scrolling leads to."""
        across = max(1, self.viewport().width() // max(1, self.gridSize().width()))
        top = self.verticalScrollBar().value()
        first = top // self.cell.height() * across
        last = ((top + self.viewport().height()) // self.cell.height() + 1) * across
        more = _ROWS_AHEAD * across
        ahead = (
            range(first - 1, first - more - 1, -1) if self._upwards else range(last, last + more)
        )
        wanted = [row for row in (*range(first, last), *ahead) if 0 <= row < len(self.slots)]
        # Once each, or on a screen whose cards overflow the cache this would never end.
        untried = (row for row in wanted if row not in self._drawn_ahead)
        missing = next((row for row in untried if not self._is_drawn(self.slots[row])), None)
        if missing is not None and self.isVisible():
            self._drawn_ahead.add(missing)
            self._draw(self.slots[missing])
            self.update(self._names.index(missing))
            self._ahead.start()
        elif self._scrolling:
            self._scrolling = False
            if self._mended != self.stand_ins:
                self._mended = self.stand_ins
                self.viewport().update()

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self._on_open(self.slots[index.row()])
