"""The true map, once the game is over."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from app.arcade.maze_runner.maze import STEPS, Room
from app.arcade.maze_runner.view import Reveal
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import tr
from app.ui.kit.paint import around, line, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, mixed

_SHORTEST = mixed(PAPER.good_tint, PAPER.good, 0.4)
_START, _EXIT, _STOPPED = "flag-variant", "door-open", "close-thick"


def paint_reveal(painter: QPainter, rect: QRectF, reveal: Reveal, t: float) -> None:
    """The route is traced as `t` runs from 0 to 1."""
    maze, route = reveal.maze, reveal.route
    cell = (rect.width() - 20) / len(maze.doors)

    def centre(room: Room) -> QPointF:
        return rect.topLeft() + QPointF(10 + (room[0] + 0.5) * cell, 10 + (room[1] + 0.5) * cell)

    def trace(rooms: Sequence[Room], pen: QPen) -> None:
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF([centre(room) for room in rooms]))

    rounded(painter, rect, Radius.CHIP, PAPER.card, PAPER.edge)
    trace(maze.shortest_way, _pen(_SHORTEST, 17))
    trace(route[: 1 + round(t * len(route))], _pen(PAPER.pick, 3))
    painter.setPen(_pen(PAPER.ink, 3))
    for y, row in enumerate(maze.doors):
        for x, open_sides in enumerate(row):
            for side in STEPS.keys() - open_sides:
                out = QPointF(*STEPS[side]) * cell / 2
                middle, along = centre((x, y)) + out, QPointF(out.y(), out.x())
                painter.drawLine(middle - along, middle + along)
    badges = {route[-1]: (_STOPPED, PAPER.bad), maze.shortest_way[-1]: (_EXIT, PAPER.good)}
    for room, badge in ({route[0]: (_START, PAPER.ink)} | badges).items():
        _paint_badge(painter, centre(room), 28, *badge)


def paint_key(painter: QPainter, rect: QRectF, *, escaped: bool) -> None:
    entries = [tr("Your route"), tr("Shortest way"), tr("Way in"), tr("Exit")]
    badges = [(_START, PAPER.ink), (_EXIT, PAPER.good)]
    if not escaped:
        entries.append(tr("Where you stopped"))
        badges.append((_STOPPED, PAPER.bad))
    for index, words in enumerate(entries):
        strip = QRectF(rect.x() + 32, rect.y() + 34 * index, rect.width() - 32, 30)
        spot = QPointF(rect.x() + 12, strip.center().y())
        if index < 2:
            colour, width = ((PAPER.pick, 3), (_SHORTEST, 14))[index]
            rounded(painter, around(spot, 24, width), width / 2, colour)
        else:
            _paint_badge(painter, spot, 24, *badges[index - 2])
        line(painter, strip, words, fonts.text(14, fonts.MEDIUM), PAPER.ink)


def _paint_badge(painter: QPainter, at: QPointF, size: float, glyph: str, fill: QColor) -> None:
    rounded(painter, around(at, size), size / 2, fill)
    paint_glyph(painter, around(at, size * 0.68), glyph, PAPER.on_ink)


def _pen(colour: QColor, width: float) -> QPen:
    pen = QPen(colour, width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen
