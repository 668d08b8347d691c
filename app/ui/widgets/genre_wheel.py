"""The genre chart as a wheel: an arrow runs from each genre to the two that it beats."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from app.poc.model.cards import GENRES, Genre
from app.poc.model.ruleset import BattleRules
from app.ui.art.badges import paint_genre_mark
from app.ui.i18n.words import genre_name
from app.ui.kit.paint import CENTRE, around, line
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER


def paint_wheel(painter: QPainter, rect: QRectF, rules: BattleRules, picked: Genre | None) -> None:
    size = min(rect.width(), rect.height())
    radius, mark = size * 0.35, size * 0.14
    spots = {
        genre: rect.center() + QPointF(math.sin(turn), -math.cos(turn)) * radius
        for genre, turn in zip(GENRES, (step * math.tau / 6 for step in range(6)), strict=True)
    }
    arrows = [(genre, prey) for genre in GENRES for prey in rules.beats(genre)]
    for hunter, prey in sorted(arrows, key=lambda pair: picked in pair):
        colour = PAPER.line if picked else PAPER.edge
        if picked in (hunter, prey):
            colour = PAPER.good if hunter == picked else PAPER.bad
        width = 3.5 if picked in (hunter, prey) else 2
        _arrow(painter, QLineF(spots[hunter], spots[prey]), mark * 0.68, colour, width)
    for genre, spot in spots.items():
        paint_genre_mark(painter, around(spot, mark * (1.2 if genre == picked else 1)), genre)
        above = spot.y() < rect.center().y()
        name = spot + QPointF(0, (mark * 0.6 + 10) * (-1 if above else 1))
        name.setX(name.x() + (spot.x() - rect.center().x()) * 0.16)
        font = fonts.text(14, fonts.HEAVY if genre == picked else fonts.MEDIUM)
        line(painter, around(name, size * 0.3, 20), genre_name(genre), font, PAPER.ink, CENTRE)


def _arrow(painter: QPainter, path: QLineF, gap: float, colour: QColor, width: float) -> None:
    along = (path.p2() - path.p1()) / path.length()
    across = QPointF(-along.y(), along.x()) * (width + 2.5)
    tip = path.p2() - along * gap
    neck = tip - along * (width * 2 + 5)
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(path.p1() + along * gap, neck)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([tip, neck + across, neck - across]))
