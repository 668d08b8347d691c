"""A fighter's plate in battle: its card, its name and its draining HP."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.poc.model.stats import Combatant
from app.ui.art.badges import paint_genre_mark, paint_rarity_mark
from app.ui.art.glyphs import paint_glyph
from app.ui.art.shapes import canvas
from app.ui.base.felt_page import paint_panel
from app.ui.i18n.words import card_name, describe, genre_name, level_name, rarity_name, tr
from app.ui.kit.figures import card_rect, paint_card
from app.ui.kit.paint import RIGHT, line, meter, painting, rounded, text_width
from app.ui.theme import fonts
from app.ui.theme.tokens import CARD_RATIO, Radius, TableStyle, faded
from app.ui.widgets.matchup import health_colour

SIZE = 430, 132  # at a unit of 1
_WIDEST_TAG = 64


class Plate(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent)
        self._style = style
        self.combatant: Combatant | None = None
        self.hp = 0.0
        self._trail = 0.0  # the HP just lost, still shown pale
        self.caption = ""
        self.pack = ""  # the name of the player's own pack that has this game
        self.turn = False
        self._look: object = None
        self._face = QPixmap()

    def show_hp(self, hp: float, trail: float = 0) -> None:
        self.hp, self._trail = hp, trail
        if self.combatant:
            spoken = describe(self.combatant.card, self.combatant.level)
            if self.pack:
                spoken += ", " + tr("from {pack}", pack=self.pack)
            self.setAccessibleName(f"{spoken}, {self._hp_words(self.combatant)}")
        self.update()

    def show_turn(self, turn: bool) -> None:
        self.turn = turn
        self.update()

    def card_slot(self) -> QRectF:
        pad = self.height() * 0.08
        return card_rect(pad, pad, (self.height() - 2 * pad) / CARD_RATIO)

    def paintEvent(self, event: QPaintEvent) -> None:
        side, style = self.combatant, self._style
        if side is None:
            return
        look = side, self.caption, self.pack, self.turn, self.size(), self.devicePixelRatioF()
        if look != self._look:
            self._look, self._face = look, self._draw_face(side)
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._face)
            painter.scale(self.width() / SIZE[0], self.height() / SIZE[1])
            bold = fonts.text(15, fonts.BOLD)
            share, bar = self.hp / side.stats.hp, QRectF(104, 78, 312, 16)
            meter(painter, bar, self._trail / side.stats.hp, style.words, faded(style.words, 0.18))
            colour = health_colour(share, style)
            meter(painter, bar, share, colour, faded(style.words, 0))
            for notch in range(1, side.bars):
                x = bar.x() + bar.width() * notch / side.bars
                painter.fillRect(QRectF(x - 1.5, bar.y(), 3, bar.height()), style.panel)
            line(painter, QRectF(296, 99, 120, 24), self._hp_words(side), bold, style.words, RIGHT)

    def _draw_face(self, side: Combatant) -> QPixmap:
        """All but the HP. It is kept, as every blow that passes over the plate repaints it."""
        card, style = side.card, self._style
        pixmap = canvas(self.width(), self.height(), self.devicePixelRatioF())
        with painting(pixmap) as painter:
            paint_panel(painter, QRectF(self.rect()), style)
            if self.turn:
                rounded(painter, QRectF(self.rect()), Radius.CARD, None, style.turn, 2.5)
            paint_card(painter, self.card_slot(), card, stage=side.stage, style=style, depth=0)
            painter.scale(self.width() / SIZE[0], self.height() / SIZE[1])
            small, soft = fonts.text(15, fonts.MEDIUM), style.words_soft
            room = 312 - (self._paint_pack(painter) if self.pack else 0)
            line(painter, QRectF(104, 10, room, 34), card_name(card), fonts.title(26), style.words)
            paint_genre_mark(painter, QRectF(104, 47, 21, 21), card.genre)
            genre = genre_name(card.genre)
            line(painter, QRectF(130, 46, 100, 22), genre, small, soft)
            x = 142 + min(100, text_width(genre, small))
            paint_rarity_mark(painter, QRectF(x, 48, 19, 19), card.rarity)
            rank = tr("Boss") if card.source == "boss" else rarity_name(card.rarity)
            line(painter, QRectF(x + 24, 46, 322 - x, 22), rank, small, soft)
            bold = fonts.text(15, fonts.BOLD)
            line(painter, QRectF(346, 46, 70, 22), level_name(side.level), bold, style.words, RIGHT)
            line(
                painter, QRectF(104, 99, 190, 24), self.caption, fonts.text(14, fonts.MEDIUM), soft
            )
        return pixmap

    def _paint_pack(self, painter: QPainter) -> float:
        """A tag in the corner. Returns the width that it takes from the name."""
        style, font = self._style, fonts.text(12, fonts.BOLD)
        words = min(text_width(self.pack, font) + 2, _WIDEST_TAG)
        tag = QRectF(416 - words - 32, 16, words + 32, 22)
        rounded(painter, tag, 11, style.words)
        paint_glyph(painter, QRectF(tag.x() + 6, 19, 16, 16), "package-variant", style.panel)
        line(painter, QRectF(tag.x() + 25, 16, words, 22), self.pack, font, style.panel)
        return tag.width() + 6

    def _hp_words(self, side: Combatant) -> str:
        return tr("{hp} / {full} HP", hp=round(self.hp), full=side.stats.hp)
