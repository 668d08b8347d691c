"""What a card wears in the hand: its matchups, its star and a word."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.poc.model.cards import Genre
from app.ui.art.badges import paint_genre_mark
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import genre_name, tr
from app.ui.kit.paint import around, inset, line, pill, rounded
from app.ui.modes.hunt.fan import CAPTIONED_STEP
from app.ui.theme import fonts
from app.ui.theme.tokens import TableStyle, faded
from app.ui.widgets.matchup import edge_colour, edge_words, paint_edge


class Marks(NamedTuple):
    edges: tuple[tuple[Genre, int], ...] = ()  # against each track
    favourite: bool = False
    best: bool = False
    new: bool = False

    @property
    def dimmed(self) -> bool:
        return sum(edge for _, edge in self.edges) < 0

    @property
    def words(self) -> list[str]:
        return [tr("New")] * self.new + [tr("Best")] * self.best

    @property
    def spoken(self) -> list[str]:
        matchups = [f"{genre_name(genre)}: {edge_words(edge)}" for genre, edge in self.edges]
        return [*self.words, *[tr("Favourite")] * self.favourite, *matchups]


def star_rect(card: QRectF) -> QRectF:
    """Above the corner, which shows however close the fan is."""
    size = card.width() * 0.24
    return around(card.topLeft() + QPointF(size * 0.65, -size * 0.12), size)


def paint_star(painter: QPainter, card: QRectF, lit: bool, style: TableStyle) -> None:
    rect = star_rect(card)
    rounded(painter, rect, rect.width() / 2, style.panel, faded(style.words, 0.5))
    glyph, colour = ("star", style.button) if lit else ("star-outline", style.words)
    paint_glyph(painter, inset(rect, rect.width() * 0.14), glyph, colour)


def paint_words(painter: QPainter, card: QRectF, marks: Marks, style: TableStyle) -> None:
    if words := " · ".join(marks.words):
        font = fonts.text(max(11, round(card.width() * 0.11)), fonts.HEAVY)
        spot = QPointF(card.x() + card.width() * (0.5 + 0.17 * (len(marks.words) - 1)), card.y())
        pill(painter, spot, words, font, style.button, style.on_button)


def paint_tab(painter: QPainter, card: QRectF, marks: Marks, style: TableStyle) -> None:
    """The matchups as shapes down the card's left edge."""
    if marks.edges:
        size = card.width() * 0.16
        tall = len(marks.edges) * (size + 3) + 3
        tab = QRectF(card.x() + 3, card.y() + card.height() * 0.4, size + 5, tall)
        rounded(painter, tab, size / 3, style.panel, faded(style.words, 0.5))
        for index, (_, edge) in enumerate(marks.edges):
            spot = QPointF(tab.center().x(), tab.y() + 3 + size / 2 + index * (size + 3))
            paint_edge(painter, around(spot, size * 0.8), edge, style)


def paint_caption(painter: QPainter, card: QRectF, marks: Marks, style: TableStyle) -> None:
    """The matchups in words, beside the card."""
    unit = card.width() / 100
    room = (CAPTIONED_STEP * 100 - 156) * unit
    small, bold = fonts.text(round(14 * unit)), fonts.text(round(15 * unit), fonts.BOLD)
    top = 76 - 27 * len(marks.edges)
    for index, (genre, edge) in enumerate(marks.edges):
        x, y = card.right() + 14 * unit, card.y() + (top + 54 * index) * unit
        paint_genre_mark(painter, QRectF(x, y, 19 * unit, 19 * unit), genre)
        against = tr("Against {genre}", genre=genre_name(genre))
        line(painter, QRectF(x + 26 * unit, y, room, 19 * unit), against, small, style.words_soft)
        y += 22 * unit
        paint_edge(painter, QRectF(x + 2 * unit, y + 2 * unit, 15 * unit, 15 * unit), edge, style)
        words = QRectF(x + 26 * unit, y, room, 19 * unit)
        line(painter, words, edge_words(edge), bold, edge_colour(edge, style))
