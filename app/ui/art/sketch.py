"""The house style: ink outlines around shapes in two tones, lit from the top left."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QTransform

from app.ui.art.glyphs import paint_emblem
from app.ui.art.palette import INK, PAINTS, WHITE, shaded
from app.ui.art.shapes import ENLARGED, REDUCED, pen, placed, shape
from app.ui.theme.tokens import faded

OUTLINE = 1.9
_BODY_OUTLINE = 2.2
_ROD_OUTLINE = 3.2
_SLIGHT_TURN = 0.4  # a sine, beyond which a turned box is much larger than what it holds
_SHADOW, _GLEAM = faded(PAINTS["shadow"], 0.24), faded(WHITE, 0.45)


class Part(NamedTuple):
    """One shape of a drawing, in the name of a paint."""

    style: Literal["solid", "trim", "flat", "line", "rod", "modelled", "window", "emblem"]
    paint: str
    outline: str
    width: float
    inside: "Drawing" = ()  # clipped to the outline


class Group(NamedTuple):
    """Parts that are moved together, and may have paints of their own."""

    parts: "Drawing"
    place: QTransform
    paints: dict[str, QColor] | None = None
    weight: float = 1  # of its outlines, so that a miniature's are not too fine


Drawing = tuple[Part | Group, ...]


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


def modelled(paint: str, outline: str, *markings: Part | Group) -> Part:
    """A large piece, rounded off with a shadow and a gleam that let its markings through."""
    return Part("modelled", paint, outline, _BODY_OUTLINE, markings)


def window(paint: str, outline: str, *inside: Part | Group) -> Part:
    """An outlined opening, such as an eye, and what is seen in it."""
    return Part("window", paint, outline, 1.4, inside)


def emblem(paint: str, name: str) -> Part:
    """An emblem in a square of side 1."""
    return Part("emblem", paint, name, 0)


def at(x: float, y: float, *parts: Part | Group, scale: float = 1, turn: float = 0) -> Group:
    """`turn` is in degrees, clockwise."""
    return Group(parts, QTransform(scale, 0, 0, scale, x, y).rotate(turn))


def flipped(*parts: Part | Group) -> Group:
    return Group(parts, QTransform.fromScale(-1, 1))


def pair(*parts: Part | Group) -> Group:
    """Right-hand parts, and their mirror image on the left."""
    return Group((flipped(*parts), *parts), QTransform())


def about(x: float, y: float, across: float, up: float, *parts: Part | Group) -> Group:
    """Stretched away from a point that stays where it is."""
    return Group(parts, QTransform(across, 0, 0, up, x - x * across, y - y * up))


def bounds(parts: Drawing, place: QTransform, weight: float = 1) -> QRectF:
    """A box that holds a drawing once it is placed, ink and all."""
    turned = abs(place.m12()) > _SLIGHT_TURN
    box, unplaced = QRectF(), QRectF()
    for part in parts:
        if isinstance(part, Group):
            if part.parts:
                box = box.united(bounds(part.parts, part.place * place, weight * part.weight))
        elif part.style != "emblem":
            width = (part.width + _ROD_OUTLINE * (part.style == "rod")) * weight
            if turned and width:
                box = box.united(place.map(_stroke(part.outline, width)).boundingRect())
            else:
                unplaced = unplaced.united(_box(part.outline, width))
    return box if unplaced.isNull() else box.united(place.mapRect(unplaced))


class Sketch:
    """Draws parts with one set of paints."""

    def __init__(self, painter: QPainter, paints: dict[str, QColor], weight: float = 1) -> None:
        self.painter = painter
        self.paints = paints
        self._weight = weight

    def draw(self, *parts: Part | Group) -> None:
        for part in parts:
            if isinstance(part, Group):
                self._draw_group(part)
            else:
                self._draw_part(part)

    def draw_at(
        self,
        parts: Iterable[Part | Group],
        x: float,
        y: float,
        scale: float = 1,
        degrees: float = 0,
    ) -> None:
        with placed(self.painter, x, y, scale, degrees):
            self.draw(*parts)

    def draw_pair(self, parts: Drawing, x: float, y: float, degrees: float = 0) -> None:
        """Draws right-hand parts, and their mirror image on the left."""
        self.draw_at((pair(at(x, y, *parts, turn=degrees)),), 0, 0)

    def model(self, outline: str) -> None:
        """Shades a painted shape, to which the painter is clipped."""
        self.painter.fillPath(_beyond(outline, -3.4), _SHADOW)
        self.painter.fillPath(_beyond(outline, 2.4), _GLEAM)

    def clip(self, outline: str) -> None:
        self.painter.setClipPath(shape(outline), Qt.ClipOperation.IntersectClip)

    def _draw_group(self, group: Group) -> None:
        if not group.parts:
            return
        before = self.painter.transform()
        self.painter.setTransform(group.place, True)
        sketch = Sketch(self.painter, group.paints, group.weight) if group.paints else self
        sketch.draw(*group.parts)
        self.painter.setTransform(before)

    def _draw_part(self, part: Part) -> None:
        style, paint, outline, width, inside = part
        painter, colour = self.painter, self.paints[paint]
        if style == "emblem":
            paint_emblem(painter, QRectF(-0.5, -0.5, 1, 1), outline, colour)
            return
        if style == "rod":
            painter.fillPath(_stroke(outline, width + _ROD_OUTLINE * self._weight), INK)
        if style in ("line", "rod"):
            painter.fillPath(_stroke(outline, width), colour)
            return
        painter.fillPath(shape(outline), _shade(colour.rgba()) if style == "solid" else colour)
        if style not in ("flat", "trim"):
            # Clipping is far cheaper than cutting one shape out of another.
            painter.save()
            self.clip(outline)
            self.draw(*inside)
            if style == "solid":
                painter.fillPath(_lit_side(outline), colour)
            elif style == "modelled":
                self.model(outline)
            painter.restore()
        if width:
            painter.fillPath(_stroke(outline, width * self._weight), INK)


@lru_cache(maxsize=1024)
def _shade(rgba: int) -> QColor:
    return shaded(QColor.fromRgba(rgba))


@lru_cache(maxsize=2048)
def _box(outline: str, width: float) -> QRectF:
    return shape(outline).boundingRect().adjusted(-width / 2, -width / 2, width / 2, width / 2)


@lru_cache(maxsize=256)
def _lit_side(outline: str) -> QPainterPath:
    """The shape, slid away from a crescent of shadow at its bottom right."""
    box = _box(outline, 0)
    depth = min(box.width(), box.height()) * 0.055 + 1.2
    return shape(outline).translated(-depth, -depth)


@lru_cache(maxsize=768)
def _stroke(outline: str, width: float) -> QPainterPath:
    """Filling a remembered stroke is much faster than stroking again."""
    return REDUCED.map(_stroker(width).createStroke(ENLARGED.map(shape(outline))))


@cache
def _stroker(width: float) -> QPainterPathStroker:
    stroker = QPainterPathStroker(pen(INK, width * 12))
    stroker.setCurveThreshold(1)  # fewer pieces to fill
    return stroker


@lru_cache(maxsize=256)
def _beyond(outline: str, shift: float) -> QPainterPath:
    """All that the shape does not cover once it has slid diagonally."""
    path = shape(outline).translated(shift, shift)
    path.setFillRule(Qt.FillRule.OddEvenFill)
    path.addRect(_box(outline, 10))
    return path
