"""The team builder's list: a row for each fighter, with its quirk. Only rows in view are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from app.poc.league.effects.passive import Passive
from app.poc.model.cards import Fighter
from app.ui.art.badges import paint_genre_mark, paint_rarity_mark
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import card_name, level_name, tr
from app.ui.kit.buttons import ENTER
from app.ui.kit.figures import paint_creature
from app.ui.kit.layout import scroll_down_only
from app.ui.kit.paint import line, paragraph, rounded, saved
from app.ui.kit.stylesheet import dressed
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius
from app.ui.widgets.quirks import FAMILY_ICONS

_HEIGHT = 76


class RosterRow(NamedTuple):
    fighter: Fighter
    quirk: Passive
    about: str  # the quirk's sentence
    sticker: str = ""
    barred: str = ""  # why the cup that is being picked for refuses it


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, roster: "Roster") -> None:
        super().__init__(roster)
        self._roster = roster

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(100, _HEIGHT)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        fighter, quirk, about, sticker, barred = self._roster.rows[index.row()]
        rect, card = QRectF(option.rect).adjusted(1, 2, -4, -2), fighter.card
        picked = index == self._roster.currentIndex()
        with saved(painter):
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            ring = 3 if self._roster.hasFocus() else 1.5
            if picked:
                rounded(painter, rect, Radius.BUTTON, PAPER.pick_tint, PAPER.pick, ring)
            else:
                rounded(
                    painter, rect, Radius.BUTTON, PAPER.well if barred else PAPER.card, PAPER.line
                )
            painter.setOpacity(0.45 if barred else 1)
            paint_creature(painter, QRectF(rect.x() + 3, rect.y() + 4, 64, 64), card, fighter.stage)
            painter.setOpacity(1)
            left, top, split = rect.x() + 70, rect.y(), rect.x() + 70 + (rect.width() - 70) * 0.36
            line(
                painter,
                QRectF(left, top + 6, split - left - 8, 22),
                card_name(card),
                fonts.text(15, fonts.BOLD),
                PAPER.ink,
            )
            paint_genre_mark(painter, QRectF(left, top + 30, 17, 17), card.genre)
            paint_rarity_mark(painter, QRectF(left + 21, top + 31, 15, 15), card.rarity)
            small = fonts.text(13, fonts.MEDIUM)
            line(
                painter,
                QRectF(left + 42, top + 29, split - left - 48, 18),
                level_name(fighter.level),
                small,
                PAPER.ink_soft,
            )
            colour = PAPER.bad if barred else PAPER.pick
            line(
                painter,
                QRectF(left, top + 49, split - left - 8, 18),
                sticker,
                fonts.text(12, fonts.BOLD),
                colour,
            )
            paint_glyph(
                painter, QRectF(split, top + 8, 15, 15), FAMILY_ICONS[quirk.family], PAPER.gold_ink
            )
            words = QRectF(split, top + 5, rect.right() - split - 8, 20)
            line(
                painter,
                words.adjusted(19, 0, 0, 0),
                tr(quirk.name),
                fonts.text(14, fonts.BOLD),
                PAPER.gold_ink,
            )
            paragraph(painter, words.adjusted(0, 20, 0, 45), about, fonts.text(13), PAPER.ink)


class Roster(QListView):
    pointed = Signal()  # another row has become the current one
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        dressed(self)
        self.rows: Sequence[RosterRow] = ()
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self.setAccessibleName(tr("Your games"))
        self.setItemDelegate(_RowDelegate(self))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        scroll_down_only(self)
        self.verticalScrollBar().setSingleStep(28)
        self.selectionModel().currentChanged.connect(self.pointed)
        self.doubleClicked.connect(self.chosen)

    @property
    def current(self) -> RosterRow | None:
        place = self.currentIndex().row()
        return self.rows[place] if 0 <= place < len(self.rows) else None

    def show_rows(self, rows: Sequence[RosterRow], card_id: str | None) -> None:
        """Points at that card if it is among them, and otherwise at the first."""
        scrolled, self.rows = self.verticalScrollBar().value(), rows
        self._names.setStringList(
            [f"{card_name(each.fighter.card)}. {each.sticker} {each.about}" for each in rows]
        )
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        place = next((n for n, each in enumerate(rows) if each.fighter.card.id == card_id), 0)
        self.setCurrentIndex(self._names.index(place))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            if not event.isAutoRepeat():
                self.chosen.emit()
        elif event.text() or event.key() == Qt.Key.Key_Escape:
            event.ignore()  # the page has keys of its own
        else:
            super().keyPressEvent(event)
