"""The well in cross-section, and its buckets."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from app.ui.kit.paint import CENTRE, RIGHT, around, clip_rounded, line, rounded, saved
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, faded, mixed

Colours = Mapping[str, QColor]
SCENE = QRectF(0, 0, 310, 424)
_GROUND = 172
_SHAFT = QRectF(105, 178, 100, 226)


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    path.closeSubpath()
    return path


def _fade(rect: QRectF, top: QColor, bottom: QColor) -> QBrush:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setColorAt(0, top)
    gradient.setColorAt(1, bottom)
    return QBrush(gradient)


def paint_bucket(painter: QPainter, rect: QRectF, full: float, colours: Colours) -> None:
    """Cut away, so that its water shows."""
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 100, rect.height() / 100)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(colours["iron"], 4))
        painter.drawArc(QRectF(13, 3, 74, 56), 0, 180 * 16)
        painter.fillPath(_polygon((6, 30), (94, 30), (82, 100), (18, 100)), colours["wood"])
        inside = _polygon((15, 30), (85, 30), (75, 92), (25, 92))
        painter.fillPath(inside, colours["shaft"])
        rounded(painter, QRectF(3, 26, 94, 8), 4, colours["iron"])
        if full > 0:
            water = QRectF(0, 92 - 56 * full, 100, 56 * full)
            painter.setClipPath(inside, Qt.ClipOperation.IntersectClip)
            painter.fillRect(water, _fade(water, colours["water"], colours["deep_water"]))
            painter.fillRect(QRectF(0, water.y(), 100, 3), colours["foam"])


def paint_well(
    painter: QPainter, level: float, capacity: int, dip: float, colours: Colours
) -> None:
    """`dip` is how far the bucket is on its way to the water. The land browns as the well falls."""
    share = level / capacity
    surface = _SHAFT.bottom() - _SHAFT.height() * share
    with saved(painter):
        clip_rounded(painter, SCENE, Radius.CARD)
        _paint_land(painter, 1 - share, colours)
        for post in (86, 214):
            rounded(painter, QRectF(post, 52, 10, 96), 2, colours["dark_wood"])
        _paint_stones(painter, QRectF(81, 140, 148, 284), colours)
        painter.fillRect(_SHAFT.adjusted(0, -38, 0, 0), colours["shaft"])
        top = 96 + (surface - 116) * dip
        painter.fillRect(QRectF(154, 78, 2, top - 76), colours["rope"])
        paint_bucket(painter, QRectF(137, top, 36, 36), dip, colours)
        _paint_water(painter, surface, colours)
        _paint_roof(painter, colours)
        small = fonts.text(14, fonts.BOLD)
        for quarter in range(5):
            y = _SHAFT.bottom() - _SHAFT.height() * quarter / 4
            painter.fillRect(QRectF(68, y - 1, 11, 2), colours["rope"])
            mark = str(capacity * quarter // 4)
            line(painter, QRectF(20, y - 10, 43, 20), mark, small, colours["foam"], RIGHT)
        painter.fillPath(
            _polygon((226, surface), (244, surface - 9), (244, surface + 9)), PAPER.card
        )
        tag = around(QPointF(268, surface), 56, 34)
        rounded(painter, tag, Radius.BUTTON, PAPER.card)
        line(painter, tag, str(round(level)), fonts.text(22, fonts.HEAVY), PAPER.ink, CENTRE)


def paint_wellhead(painter: QPainter, rect: QRectF, colours: Colours) -> None:
    """What stands above the ground, as wide as `rect`."""
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 192, rect.width() / 192)
        painter.translate(-59, -18)
        rounded(painter, QRectF(72, 216, 180, 22), 11, PAPER.shadow)
        for post in (86, 214):
            rounded(painter, QRectF(post, 52, 10, 106), 2, colours["dark_wood"])
        painter.fillRect(QRectF(154, 78, 2, 22), colours["rope"])
        paint_bucket(painter, QRectF(131, 96, 48, 48), 0.8, colours)
        _paint_stones(painter, QRectF(81, 152, 148, 77), colours)
        _paint_roof(painter, colours)


def _paint_land(painter: QPainter, thirst: float, colours: Colours) -> None:
    sky, ground = QRectF(0, 0, SCENE.width(), _GROUND), SCENE.adjusted(0, _GROUND - 8, 0, 0)
    painter.fillRect(
        sky, _fade(sky, mixed(colours["sky"], colours["drought"], thirst), colours["horizon"])
    )
    painter.setPen(Qt.PenStyle.NoPen)
    for radius, opacity in ((32 + 12 * thirst, 0.35), (21, 1)):
        painter.setBrush(faded(colours["sun"], opacity))
        painter.drawEllipse(QPointF(272, 40), radius, radius)
    painter.setBrush(mixed(colours["hill"], colours["parched"], thirst))
    painter.drawEllipse(QPointF(20, 175), 130, 58)
    painter.drawEllipse(QPointF(300, 180), 120, 48)
    painter.fillRect(ground, _fade(ground, colours["earth"], colours["deep_earth"]))
    grass = mixed(colours["grass"], colours["parched"], thirst)
    painter.fillRect(QRectF(0, _GROUND - 14, SCENE.width(), 10), grass)
    for x in range(4, 310, 17):
        tuft = _polygon((x, 160), (x + 2 + x % 5, 147 + x % 7), (x + 7, 160))
        painter.fillPath(tuft, grass)
    painter.setBrush(faded(colours["stone"], 0.16))
    for pebble in range(26):
        painter.drawEllipse(QPointF(pebble * 113 % 310, 196 + pebble * 71 % 220), 4 + pebble % 4, 3)


def _paint_stones(painter: QPainter, wall: QRectF, colours: Colours) -> None:
    with saved(painter):
        clip_rounded(painter, wall, 4)
        painter.fillRect(wall, colours["mortar"])
        for row in range(15):
            for column in range(6):
                x = wall.x() + column * 30 - 15 * (row % 2)
                shade = mixed(colours["stone"], colours["mortar"], (row * 3 + column * 5) % 7 / 16)
                rounded(painter, QRectF(x + 1, wall.y() + row * 19 + 1, 28, 17), 4, shade)


def _paint_water(painter: QPainter, surface: float, colours: Colours) -> None:
    crest = [
        (_SHAFT.x() + step * 4, min(_SHAFT.bottom(), surface + 2 * math.sin(step / 1.6 + surface)))
        for step in range(26)
    ]
    body = _polygon(*crest, (_SHAFT.right(), _SHAFT.bottom()), (_SHAFT.x(), _SHAFT.bottom()))
    painter.fillPath(body, _fade(_SHAFT, colours["water"], colours["deep_water"]))
    painter.setPen(QPen(colours["foam"], 2))
    painter.drawPolyline([QPointF(*point) for point in crest])
    painter.setPen(QPen(faded(colours["foam"], 0.45), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for bubble in range(9):
        spot = QPointF(_SHAFT.x() + 12 + bubble * 47 % 78, _SHAFT.bottom() - 14 - bubble * 23)
        if spot.y() > surface + 12:
            painter.drawEllipse(spot, 2 + bubble % 3, 2 + bubble % 3)


def _paint_roof(painter: QPainter, colours: Colours) -> None:
    rounded(painter, QRectF(80, 73, 160, 9), 4, colours["wood"])
    rounded(painter, QRectF(235, 73, 6, 24), 3, colours["dark_wood"])
    rounded(painter, QRectF(235, 92, 20, 6), 3, colours["dark_wood"])
    for coil in range(5):
        rounded(painter, QRectF(141 + coil * 6, 70, 5, 15), 2, colours["rope"])
    for tier in range(3):
        top, narrow = 18 + tier * 14, 46 + tier * 16
        tiles = _polygon(
            (155 - narrow, top),
            (155 + narrow, top),
            (173 + narrow, top + 15),
            (137 - narrow, top + 15),
        )
        painter.fillPath(tiles, mixed(colours["roof"], colours["dark_wood"], tier * 0.18))
