"""The record page's two charts."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from app.poc.model.cards import Genre
from app.ui.art.badges import genre_colour, paint_genre_mark
from app.ui.i18n.words import genre_name, tr
from app.ui.kit.paint import LEFT, RIGHT, around, line, meter, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, faded


def paint_wins(painter: QPainter, rect: QRectF, record: Mapping[Genre, tuple[int, int]]) -> None:
    """A bar for each genre's battles, filled as far as its wins."""
    most, step = max(1, *(fought for _, fought in record.values())), rect.height() / len(record)
    font = fonts.text(13, fonts.MEDIUM)
    for index, (genre, (won, fought)) in enumerate(record.items()):
        y = (index + 0.5) * step
        paint_genre_mark(painter, around(QPointF(11, y), 22), genre)
        line(painter, QRectF(28, y - 10, 78, 20), genre_name(genre), font, PAPER.ink)
        bar = QRectF(110, y - 8, (rect.width() - 200) * fought / most, 16)
        if fought:
            bar.setWidth(max(16, bar.width()))
            meter(painter, bar, won / fought, genre_colour(genre), PAPER.line)
        words = tr("{won:,} of {fought:,}", won=won, fought=fought)
        line(painter, QRectF(bar.right() + 8, y - 10, 82, 20), words, font, PAPER.ink_soft)


def paint_levels(
    painter: QPainter, rect: QRectF, points: Sequence[tuple[int, int]], first: str, last: str
) -> None:
    """The library's best level against battles fought."""
    plot, font = rect.adjusted(30, 10, -10, -26), fonts.text(12, fonts.MEDIUM)
    battles, top = max(1, points[-1][0]), -(-points[-1][1] // 10) * 10

    def at(battle: int, level: int) -> QPointF:
        return plot.bottomLeft() + QPointF(
            battle / battles * plot.width(), -level / top * plot.height()
        )

    for level in range(0, top + 1, 5 if top <= 20 else 10):
        y = at(0, level).y()
        rounded(painter, QRectF(plot.x(), y, plot.width(), 1), 0, PAPER.line)
        line(painter, QRectF(0, y - 8, 24, 16), str(level), font, PAPER.ink_soft, RIGHT)
    curve = [at(*point) for point in points]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(PAPER.pick, 0.14))
    painter.drawPolygon(QPolygonF([at(points[0][0], 0), *curve, at(points[-1][0], 0)]))
    painter.setPen(QPen(PAPER.pick, 2.5, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(QPolygonF(curve))
    rounded(painter, around(curve[-1], 10), 5, PAPER.pick)
    axis = QRectF(plot.x(), plot.bottom() + 6, plot.width(), 18)
    for words, align in ((first, LEFT), (last, RIGHT)):
        line(painter, axis, words, font, PAPER.ink_soft, align)
