"""A scrolling grid of cards. Only those in view are ever drawn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QSize,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.poc.cards import Card, Fighter
from app.ui import fonts
from app.ui.art.card import CARD_RATIO
from app.ui.kit.buttons import ENTER
from app.ui.kit.figures import CARD_CORNER, card_rect, paint_card
from app.ui.kit.paint import inset, pill, rounded, saved
from app.ui.tokens import PAPER
from app.ui.words import describe

CARD_WIDTH = 152
_CELL = QSize(CARD_WIDTH + 14, round(CARD_WIDTH * CARD_RATIO) + 28)


class Slot(NamedTuple):
    card: Card
    spoken: str  # its accessible name
    stage: int = 1
    level: int | None = None
    unmet: bool = False
    sticker: str = ""
    dimmed: bool = False


def fighter_slot(fighter: Fighter, sticker: str = "", *, dimmed: bool = False) -> Slot:
    spoken = f"{describe(fighter.card, fighter.level)} {sticker}".strip()
    return Slot(fighter.card, spoken, fighter.stage, fighter.level, False, sticker, dimmed)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, grid: "CardGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return _CELL

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        slot = self._grid.slots[index.row()]
        lift = 4 * bool(option.state & QStyle.StateFlag.State_MouseOver)
        left = option.rect.center().x() + 1 - CARD_WIDTH / 2
        rect = card_rect(left, option.rect.y() + 10 - lift, CARD_WIDTH)
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.4 if slot.dimmed else 1)
            paint_card(
                painter,
                rect,
                slot.card,
                stage=slot.stage,
                level=slot.level,
                unmet=slot.unmet,
                depth=2 * lift,
            )
            painter.setOpacity(1)
            if option.state & QStyle.StateFlag.State_HasFocus:
                rounded(painter, inset(rect, -5), CARD_WIDTH * CARD_CORNER + 4, None, PAPER.pick, 3)
            if slot.sticker:
                spot = QPointF(rect.center().x(), rect.bottom() + 4)
                pill(painter, spot, slot.sticker, fonts.text(12, fonts.BOLD), PAPER.ink, PAPER.card)


class CardGrid(QListView):
    def __init__(self, name: str, on_open: Callable[[Slot], object]) -> None:
        super().__init__()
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
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(28)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)

    def show_slots(self, slots: Sequence[Slot]) -> None:
        """Keeps the player's place if the same cards are shown again."""
        same = [each.card.id for each in slots] == [each.card.id for each in self.slots]
        current, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self.slots = slots
        self._names.setStringList([slot.spoken for slot in slots])
        self.setCurrentIndex(self._names.index(max(0, current) if same else 0))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled if same else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - 2
        self.setGridSize(QSize(room // max(1, room // _CELL.width()), _CELL.height()))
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

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self._on_open(self.slots[index.row()])
