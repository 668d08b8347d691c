"""The genres that the next wild game may have, each with how the active fighter would fare."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.poc.model.cards import Genre
from app.ui.art.badges import genre_colour, paint_genre_mark
from app.ui.art.glyphs import paint_glyph
from app.ui.base.felt_page import paint_panel
from app.ui.i18n.words import genre_name, tr
from app.ui.kit.paint import CENTRE, around, line, painting, rounded, saved, text_width
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, TableStyle, faded
from app.ui.widgets.matchup import edge_colour, edge_words, paint_edge

SIZE = 500, 210  # at a unit of 1


class Tracks(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent)
        self._style = style
        self.edges: dict[Genre, int] = {}

    def show_tracks(self, edges: dict[Genre, int]) -> None:
        self.edges = edges
        spoken = [f"{genre_name(genre)}: {edge_words(edge)}" for genre, edge in edges.items()]
        self.setAccessibleName(f"{tr('Fresh tracks')}. {'. '.join(spoken)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.scale(self.width() / SIZE[0], self.height() / SIZE[1])
            lefts = (0, 280) if len(self.edges) > 1 else (140,)
            for x, (genre, edge) in zip(lefts, self.edges.items(), strict=False):
                self._paint_track(painter, QRectF(x, 0, 220, SIZE[1]), genre, edge)
            if len(self.edges) > 1:
                between = around(QPointF(250, 80), 56)
                line(painter, between, tr("or"), fonts.title(26), self._style.words, CENTRE)

    def _paint_track(self, painter: QPainter, rect: QRectF, genre: Genre, edge: int) -> None:
        style = self._style
        paint_panel(painter, rect, style)
        ground = QRectF(rect.x() + 8, 8, rect.width() - 16, 118)
        rounded(painter, ground, Radius.BUTTON, genre_colour(genre))
        for step, (x, y) in enumerate(((22, 96), (42, 66), (150, 54), (178, 24), (184, 62))):
            with saved(painter):
                painter.translate(ground.x() + x, ground.y() + y)
                painter.rotate(52 + step % 2 * 14)
                paint_glyph(painter, around(QPointF(), 22), "paw", faded(PAPER.card, 0.4))
        rounded(painter, around(ground.center(), 84), 42, PAPER.card)
        paint_genre_mark(painter, around(ground.center(), 60), genre)
        name = QRectF(rect.x() + 10, 132, rect.width() - 20, 36)
        line(painter, name, genre_name(genre), fonts.title(27), style.words, CENTRE)
        words, font = edge_words(edge), fonts.text(16, fonts.BOLD)
        width = min(rect.width() - 44, text_width(words, font) + 1)
        left = rect.center().x() - (width + 22) / 2
        paint_edge(painter, QRectF(left, 177, 15, 15), edge, style)
        line(painter, QRectF(left + 22, 172, width, 24), words, font, edge_colour(edge, style))
