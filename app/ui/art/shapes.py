"""Paths from short descriptions, and the few painter moves that every picture needs."""

import cmath
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QTransform,
)

# Path arithmetic flattens curves to whole units, so it is done enlarged.
ENLARGED = QTransform.fromScale(12, 12)
REDUCED = QTransform.fromScale(1 / 12, 1 / 12)


@lru_cache(maxsize=1024)
def shape(description: str) -> QPainterPath:
    """A path from commands, each a letter and its numbers. It is shared: do not change it.

    M, L, Q, C and Z are SVG's. The rest add a whole figure:

        O x y radius [y-radius]        an ellipse
        R x y width height radius      a rounded rectangle
        P radius x y x y ...           a polygon with rounded corners
        H radius x y x y ...           the same from its right half, top to bottom
        S x y points outer inner       a star
        X                              everything so far again, mirrored about x = 0
        U                              everything so far as one outline, if drawn clockwise
    """
    commands: list[tuple[str, list[float]]] = []
    for word in description.split():
        if word[0].isalpha():
            commands.append((word[0], []))
            word = word[1:]
        if word:
            commands[-1][1].append(float(word))
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for letter, numbers in commands:
        if letter == "U":
            path = REDUCED.map(ENLARGED.map(path).simplified())
        else:
            _extend(path, letter, numbers)
    return path


def _extend(path: QPainterPath, letter: str, numbers: list[float]) -> None:
    match letter, numbers:
        case "M", [x, y]:
            path.moveTo(x, y)
        case "L", _:
            for point in _points(numbers):
                path.lineTo(point.real, point.imag)
        case "Q", [x1, y1, x, y]:
            path.quadTo(x1, y1, x, y)
        case "C", [x1, y1, x2, y2, x, y]:
            path.cubicTo(x1, y1, x2, y2, x, y)
        case "Z", []:
            path.closeSubpath()
        case "O", [x, y, *radii]:
            path.addEllipse(QPointF(x, y), radii[0], radii[-1])
        case "R", [x, y, width, height, radius]:
            path.addRoundedRect(QRectF(x, y, width, height), radius, radius)
        case "P", [radius, *corners]:
            _add_polygon(path, _points(corners), radius)
        case "H", [radius, *corners]:
            right = _points(corners)
            left = [-point.conjugate() for point in reversed(right) if point.real]
            _add_polygon(path, right + left, radius)
        case "S", [x, y, points, outer, inner]:
            tips = [
                complex(x, y) + cmath.rect(inner if step % 2 else outer, (step / points - 0.5) * pi)
                for step in range(int(points) * 2)
            ]
            _add_polygon(path, tips, outer / 7)
        case "X", []:
            path.addPath(QTransform.fromScale(-1, 1).map(path).toReversed())
        case _:
            raise ValueError(f"not a path command: {letter} {numbers}")


def _points(numbers: list[float]) -> list[complex]:
    """As complex numbers, whose arithmetic is many times faster than that of Qt's points."""
    return [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _add_polygon(path: QPainterPath, corners: list[complex], radius: float) -> None:
    def towards(corner: complex, other: complex) -> complex:
        side = other - corner
        return corner + side * min(0.5, radius / abs(side))

    for index, corner in enumerate(corners):
        start = towards(corner, corners[index - 1])
        (path.lineTo if index else path.moveTo)(start.real, start.imag)
        if radius:
            end = towards(corner, corners[(index + 1) % len(corners)])
            path.quadTo(corner.real, corner.imag, end.real, end.imag)
    path.closeSubpath()


def heading(turns: float) -> QPointF:
    """A step of length 1, clockwise from straight up."""
    return QPointF(sin(turns * 2 * pi), -cos(turns * 2 * pi))


@cache
def sunburst(rays: int) -> QPainterPath:
    """Rays of length 1 around the origin."""
    path = QPainterPath()
    for ray in range(rays):
        path.moveTo(0, 0)
        path.lineTo(heading((ray - 0.25) / rays))
        path.lineTo(heading((ray + 0.25) / rays))
        path.closeSubpath()
    return path


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def inset(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(margin, margin, -margin, -margin)


def pen(colour: QColor, width: float) -> QPen:
    return QPen(
        QBrush(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


def gradient(start: QPointF, end: QPointF, colours: Sequence[QColor]) -> QBrush:
    blend = QLinearGradient(start, end)
    for index, colour in enumerate(colours):
        blend.setColorAt(index / (len(colours) - 1), colour)
    return QBrush(blend)


@contextmanager
def placed(
    painter: QPainter, x: float = 0, y: float = 0, scale: float = 1, degrees: float = 0
) -> Iterator[None]:
    """Moves the origin for a while, and undoes whatever else is set meanwhile."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(x, y)
    painter.scale(scale, scale)
    painter.rotate(degrees)
    try:
        yield
    finally:
        painter.restore()


SPARKLE = "M0 -1 Q.16 -.16 1 0 Q.16 .16 0 1 Q-.16 .16 -1 0 Q-.16 -.16 0 -1 Z"
BAT = "H.06 0 -.12 .14 -.34 .2 -.08 .55 -.4 1 .1 .66 .02 .52 .28 .28 .16 0 .42"


def stamp(painter: QPainter, figure: str, x: float, y: float, size: float, colour: QColor) -> None:
    """Fills a figure of radius 1 at a place and a size."""
    painter.fillPath(QTransform(size, 0, 0, size, x, y).map(shape(figure)), colour)


def canvas(width: float, height: float, dpr: float) -> QPixmap:
    pixmap = QPixmap(max(1, round(width * dpr)), max(1, round(height * dpr)))
    pixmap.setDevicePixelRatio(dpr)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap
