"""The card taking shape in the fire. It shows only what the words decide."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.forge.advice.adviser import Advice
from app.ui.art.badges import genre_colour, paint_genre_mark
from app.ui.art.cache import PIXMAPS
from app.ui.art.creatures.sticker import draw_likeness
from app.ui.art.creatures.traits import Likeness
from app.ui.art.glyphs import paint_glyph
from app.ui.art.scene import paint_backdrop
from app.ui.i18n.words import genre_name, rating_name, tr
from app.ui.kit.figures import card_rect, dpr_of
from app.ui.kit.paint import (
    CENTRE,
    around,
    clip_rounded,
    line,
    painting,
    paragraph,
    pill,
    rounded,
    saved,
)
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, faded, mixed

_WIDTH, _HEIGHT = 330, 476  # at its smallest; it is enlarged to fill its room
_CARD_WIDTH = 270
_CORNER = 15


class Mould(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Your card takes shape here"))
        self.setMinimumSize(_WIDTH, _HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.likeness: Likeness | None = None
        self._name = self._small = self._caption = ""

    def pour(self, advice: Advice, seed: str, name: str) -> None:
        reading = advice.reading
        self.likeness = Likeness(advice.look, seed, reading.genre, reading.emblem)
        self._name, self._small = name, f"{rating_name(reading.rating)}  ·  {tr('Rarity: ?')}"
        self._caption = (
            tr("Drawn from: {words}", words=", ".join(advice.drawn))
            if advice.drawn
            else tr("Name a creature, a colour or a place, and it is drawn.")
        )
        self.setAccessibleDescription(f"{name}. {self._caption}")
        self.update()

    def empty(self) -> None:
        self.likeness = None
        self.setAccessibleDescription("")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._paint(painter, QRectF(self.rect()))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        heat = 1 if self.likeness else 0.4
        fire = QRadialGradient(QPointF(rect.center().x(), rect.bottom()), rect.height())
        fire.setColorAt(0, mixed(PAPER.tiles["night"], PAPER.tiles["orange"], heat))
        fire.setColorAt(1, PAPER.tiles["night"])
        rounded(painter, rect, Radius.SHEET, QBrush(fire))
        scale = min(rect.width() / _WIDTH, rect.height() / _HEIGHT)
        painter.translate(rect.center())
        painter.scale(scale, scale)
        card = card_rect(-_CARD_WIDTH / 2, 26 - _HEIGHT / 2, _CARD_WIDTH)
        if self.likeness:
            self._paint_card(painter, card, self.likeness)
            caption = QRectF(card.x(), card.bottom() + 14, card.width(), 44)
            rounded(painter, caption, Radius.BUTTON, PAPER.tiles["night"])
            font = fonts.text(13, fonts.MEDIUM)
            paragraph(
                painter, caption.adjusted(8, 2, -8, -2), self._caption, font, PAPER.on_ink, CENTRE
            )
        else:
            _paint_outline(painter, card.translated(0, 22))

    def _paint_card(self, painter: QPainter, card: QRectF, likeness: Likeness) -> None:
        rounded(painter, card, _CORNER, PAPER.card, PAPER.gold, 5)
        window = card.adjusted(13, 13, -13, -112)
        with saved(painter):
            clip_rounded(painter, window, Radius.BUTTON)
            paint_backdrop(painter, window, likeness)
        size, dpr = round(window.width()) - 6, dpr_of(painter) * painter.transform().m11()
        creature = PIXMAPS.get(("mould", likeness, dpr), lambda: draw_likeness(likeness, size, dpr))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(QPointF(window.x() + 3, window.bottom() - size - 4), creature)
        paint_genre_mark(painter, QRectF(card.x() + 18, card.y() + 18, 36, 36), likeness.genre)
        seam, font = QPointF(card.center().x(), window.bottom()), fonts.text(15, fonts.HEAVY)
        colour = genre_colour(likeness.genre)
        pill(painter, seam, genre_name(likeness.genre), font, colour, PAPER.card)
        name = QRectF(window.x(), window.bottom() + 14, window.width(), 58)
        paragraph(painter, name, self._name, fonts.title(25), PAPER.ink, CENTRE)
        spot = around(QPointF(seam.x(), card.bottom() - 26), window.width(), 20)
        line(painter, spot, self._small, fonts.text(13, fonts.MEDIUM), PAPER.ink_soft, CENTRE)


def _paint_outline(painter: QPainter, card: QRectF) -> None:
    painter.setPen(QPen(PAPER.desk, 2, Qt.PenStyle.DashLine))
    painter.setBrush(faded(PAPER.lip, 0.3))
    painter.drawRoundedRect(card, _CORNER, _CORNER)
    paint_glyph(painter, around(card.center() - QPointF(0, 48), 110), "anvil", PAPER.desk)
    words, area = tr("Your card takes shape here"), card.adjusted(24, 220, -24, -70)
    paragraph(painter, area, words, fonts.title(23), PAPER.on_ink, CENTRE)
