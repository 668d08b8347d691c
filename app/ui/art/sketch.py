"""The house style: ink outlines around shapes in two tones, lit from the top left."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QTransform

from app.ui.art.palette import INK, PAINTS, WHITE, shaded
from app.ui.art.shapes import pen, placed, shape
from app.ui.theme.tokens import faded

OUTLINE = 1.9


class Part(NamedTuple):
    """One shape of a drawing, in the name of a paint."""

    style: Literal["solid", "trim", "flat", "line", "rod"]
    paint: str
    outline: str
    width: float


Drawing = tuple[Part, ...]


def solid(paint: str, outline: str) -> Part:
    """Outlined and shaded."""
    return Part("solid", paint, outline, OUTLINE)


def trim(paint: str, outline: str) -> Part:
    """A small piece: thinly outlined, in one tone."""
    return Part("trim", paint, outline, 1.2)


def flat(paint: str, outline: str) -> Part:
    return Part("flat", paint, outline, 0)


def line(paint: str, outline: str, width: float = 1.2) -> Part:
    return Part("line", paint, outline, width)


def rod(paint: str, outline: str, width: float = 2.4) -> Part:
    """An outlined line: a limb, a pole or a blade."""
    return Part("rod", paint, outline, width)


class Sketch:
    """Draws parts with one set of paints."""

    def __init__(self, painter: QPainter, paints: dict[str, QColor]) -> None:
        self.painter = painter
        self.paints = paints

    def draw(self, *parts: Part) -> None:
        painter = self.painter
        for style, paint, outline, width in parts:
            path, colour = shape(outline), self.paints[paint]
            if style == "rod":
                painter.fillPath(_stroke(outline, width + 3.2), INK)
            if style in ("line", "rod"):
                painter.fillPath(_stroke(outline, width), colour)
                continue
            if style == "solid":
                painter.fillPath(path, shaded(colour))
                painter.fillPath(_lit_side(outline), colour)
            else:
                painter.fillPath(path, colour)
            if width:
                painter.fillPath(_stroke(outline, width), INK)

    def draw_at(
        self, parts: Iterable[Part], x: float, y: float, scale: float = 1, degrees: float = 0
    ) -> None:
        with placed(self.painter, x, y, scale, degrees):
            self.draw(*parts)

    def draw_pair(self, parts: Drawing, x: float, y: float, degrees: float = 0) -> None:
        """Draws right-hand parts, and their mirror image on the left."""
        for side in (-1, 1):
            with placed(self.painter):
                self.painter.scale(side, 1)
                self.draw_at(parts, x, y, 1, degrees)

    def model(self, outline: str) -> None:
        """Rounds a painted shape off with a shadow and a gleam that let its markings through."""
        self.painter.fillPath(_crescent(outline, -3.6), faded(PAINTS["shadow"], 0.26))
        self.painter.fillPath(_crescent(outline, 2.6), faded(WHITE, 0.5))

    def clip(self, outline: str) -> None:
        self.painter.setClipPath(shape(outline), Qt.ClipOperation.IntersectClip)


# Path arithmetic flattens curves to whole units, so it is done enlarged.
_ENLARGED = QTransform.fromScale(12, 12)
_REDUCED = QTransform.fromScale(1 / 12, 1 / 12)


@cache
def _lit_side(outline: str) -> QPainterPath:
    """The shape without a crescent of shadow at its bottom right."""
    path = _ENLARGED.map(shape(outline))
    bounds = path.boundingRect()
    depth = min(bounds.width(), bounds.height()) * 0.055 + 14
    return _REDUCED.map(path.intersected(path.translated(-depth, -depth)))


@cache
def _stroke(outline: str, width: float) -> QPainterPath:
    """Filling a remembered stroke is much faster than stroking again."""
    stroker = QPainterPathStroker(pen(INK, width * 12))
    return _REDUCED.map(stroker.createStroke(_ENLARGED.map(shape(outline))))


@cache
def _crescent(outline: str, shift: float) -> QPainterPath:
    """What the shape uncovers when it slides diagonally."""
    path = shape(outline)
    return _REDUCED.map(
        _ENLARGED.map(path).subtracted(_ENLARGED.map(path.translated(shift, shift)))
    )
