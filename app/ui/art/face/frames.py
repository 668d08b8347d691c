"""A card's edge, its rarity's frame and foil, and its back. A card is 100 by 140 units."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QRadialGradient

from app.poc.model.cards import Rarity
from app.ui.art.palette import ART, PAINTS, WHITE, shaded, tinted
from app.ui.art.shapes import SPARKLE, gradient, placed, shape, stamp, sunburst
from app.ui.art.sketch import Sketch, flat, line, solid, trim
from app.ui.theme.tokens import TableStyle, faded, mixed

_EDGE = "R0 0 100 140 7"
_FRAME = "R1.5 1.5 97 137 5.7"
_STOCK = "R5 5 90 130 3.2"
_RAYS, _RAY = 24, "M0 0 L-.0655 -1 .0655 -1 Z"
_GLEAMS = "P0 0 62 62 0 78 0 0 78 P0 0 84 84 0 88 0 0 88 P0 30 140 100 70 100 82 42 140"
_STUDS = ((3.3, 46), (96.7, 46), (3.3, 76), (96.7, 76), (50, 3.3), (50, 136.7))


def paint_frame(painter: QPainter, window: QRectF, rarity: Rarity, style: TableStyle) -> None:
    """On a layer of its own, as the window is cut out of it."""
    painter.fillPath(shape(_EDGE), style.card_edge)
    painter.fillPath(shape(_FRAME), gradient(QPointF(0, 0), QPointF(100, 140), ART.frames[rarity]))
    painter.fillPath(shape(_STOCK), style.card)
    with placed(painter):
        painter.setClipRect(window.adjusted(-2, -2, 2, 0))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillPath(shape(_STOCK), WHITE)
    _paint_studs(painter, rarity)


def paint_foil(painter: QPainter, window: QRectF, rarity: Rarity) -> None:
    """Lies over the scene and under the creature."""
    if rarity == "legendary":
        halo = QRadialGradient(QPointF(0, 0), 0.66)
        halo.setColorAt(0.35, faded(WHITE, 0.85))
        halo.setColorAt(1, faded(WHITE, 0))
        with placed(painter):
            painter.setClipRect(window.adjusted(0, 0, 0, -15), Qt.ClipOperation.IntersectClip)
            with placed(painter, 50, window.center().y() + 4, 80):
                # Opaque rays keep the rainbow pure; a wash over the sky would turn to mud.
                _paint_rainbow(painter)
                painter.fillPath(shape("O0 0 .66"), halo)
    if rarity in ("rare", "epic", "legendary"):
        painter.fillPath(shape(_GLEAMS), faded(WHITE, 0.16))
    if rarity in ("epic", "legendary"):
        for x, y, size in ((85, 30, 4.5), (76, 12, 3), (12, 52, 3.5), (89, 66, 3), (30, 13, 2.5)):
            stamp(painter, SPARKLE, x, y, size, WHITE)


def _paint_rainbow(painter: QPainter) -> None:
    """A colour for each ray, as a conical gradient takes longer than the rest of the card."""
    for ray in range(_RAYS):
        index, share = divmod(ray * (len(ART.foil) - 1) / _RAYS, 1)
        colour = mixed(ART.foil[int(index)], ART.foil[int(index) + 1], share)
        with placed(painter, degrees=-360 * ray / _RAYS):
            painter.fillPath(shape(_RAY), colour)


def _paint_studs(painter: QPainter, rarity: Rarity) -> None:
    """Jewels set in the two rarest frames."""
    if rarity in ("epic", "legendary"):
        jewel = trim("gold", "S0 0 4 4.4 1.9") if rarity == "legendary" else trim("steel", "O0 0 2")
        for x, y in _STUDS:
            Sketch(painter, PAINTS).draw_at((jewel,), x, y, 0.66)


_MASCOT = (
    solid("paper", "P3 -15 -18 10 -18 10 -14 15 -14 15 18 -15 18"),
    flat("ink", "O6 -6 2.6 3.4 X"),
    flat("white", "O5.2 -7.2 1 O-6.8 -7.2 1"),
    flat("blush", "O10 -1 2.2 1.3 X"),
    line("ink", "M-3 -1.5 Q0 2 3 -1.5", 1.4),
    trim("gold", "R-10 5 20 9 2"),
    flat("ink", "S0 9.7 5 3.6 1.7"),
)


def paint_back(painter: QPainter, style: TableStyle) -> None:
    painter.fillPath(shape(_EDGE), style.card_edge)
    field = "R3.5 3.5 93 133 4.4"
    painter.fillPath(shape(field), style.back)
    with placed(painter):
        painter.setClipPath(shape("R8 8 84 124 2"))
        for row in range(15):
            for column in range(9):
                x = 2 + column * 12 + row % 2 * 6
                stamp(painter, SPARKLE, x, row * 10, 4.2, tinted(style.back, 0.2))
    sketch = Sketch(painter, PAINTS | {"edge": style.card_edge, "back": shaded(style.back, 0.35)})
    sketch.draw(line("edge", "R8 8 84 124 2", 1))
    with placed(painter, 50, 70):
        sketch.draw(flat("edge", "S0 0 16 34 30"), flat("back", "O0 0 28"))
        with placed(painter, scale=28):
            painter.fillPath(sunburst(12), faded(WHITE, 0.14))
        sketch.draw_at(_MASCOT, 0, 0, degrees=-8)
