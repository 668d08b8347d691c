"""Hits and celebrations. Each frame is a function of `t`, which runs from 0 to 1."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from app.core.rng import Stream
from app.poc.model.cards import Genre
from app.ui.art.palette import ART, PAINTS
from app.ui.art.shapes import BAT, SPARKLE, heading, pen, placed, shape, sunburst
from app.ui.art.sketch import Drawing, Sketch, flat, line, rod, solid, trim
from app.ui.theme.tokens import faded

# Hits are drawn around the origin in a square of side 100.
_FLASH = (flat("fire", "S0 0 9 24 11"), flat("gold", "S0 0 9 18 9"), flat("white", "S0 0 9 11 6"))
_SPARK = (flat("gold", "O0 0 1.9 6"), flat("white", "O0 0 .6 3"))
_STAR = (trim("gold", "S0 0 5 7 3.6"),)
_COIN = (trim("gold", "O0 0 4 5"), line("fire", "M0 -2 L0 2", 1.5))
_PUFF = (flat("rim", "O0 0 6 O5 2 4 O-5 2 4"),)
_RUNE = (
    line("ink", "M-2 5 L-2 -5 3 -2 -2 1 3 5", 3),
    line("magic", "M-2 5 L-2 -5 3 -2 -2 1 3 5", 1.6),
)
_TRACER = (flat("fire", "H1 0 -4 3.6 0 0 42"), flat("glow", "H1 0 -2 1.8 0 0 30"))
_CLAW = (
    trim("red", "M0 -40 Q12 0 0 40 Q2 0 0 -40 Z"),
    flat("white", "M2 -26 Q8 0 2 26 Q5 0 2 -26 Z"),
)
_ARC = (
    flat("magic", "M-42 10 C-30 -42 36 -42 44 6 C26 -20 -18 -22 -42 10 Z"),
    flat("white", "M-42 10 C-30 -42 36 -42 44 6 C28 -30 -22 -32 -42 10 Z"),
)
_SHOE = (
    solid("magic", "P5 -15 0 -15 -21 1 -21 6 -14 22 -10 23 0"),
    solid("white", "R-17 -3 42 7 3.5"),
    line("ink", "M3 -16 L-1 -13 M8 -13 L5 -10 M13 -12 L11 -8", 1.4),
    trim("gold", "S-8 -11 5 5 2.4"),
)
_ARROW = (
    rod("paper", "M0 -5 L0 -26", 0.9),
    trim("steel", "H0 3.4 -7 0 1"),
    trim("red", "H0 0 -27 3.6 -31 3.6 -24 0 -20"),
)


def _phase(t: float, start: float, length: float) -> float:
    return max(0.0, min(1.0, (t - start) / length))


def _ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def _flash(sketch: Sketch, x: float, y: float, t: float, size: float = 1) -> None:
    if 0 < t < 1:
        sketch.draw_at(_FLASH, x, y, size * sin(pi * t**0.5), t * 40)


def _scatter(sketch: Sketch, piece: Drawing, count: int, t: float, fall: float = 0) -> None:
    """Pieces fly out from the middle and shrink away."""
    if 0 < t < 1:
        for index in range(count):
            turns = (index + 0.3) / count
            place = heading(turns) * (10 + _ease_out(t) * (24 + index % 3 * 5))
            sketch.draw_at(
                piece, place.x(), place.y() + fall * t * t, 1.2 * (1 - t**3), turns * 360
            )


def _ring(sketch: Sketch, paint: str, t: float) -> None:
    if 0 < t < 1:
        radius = 12 + 35 * _ease_out(t)
        sketch.painter.setPen(pen(faded(PAINTS[paint], 1 - t * t), 5 * (1 - t)))
        sketch.painter.drawEllipse(QPointF(0, 0), radius, radius)


def _gunfire(sketch: Sketch, t: float) -> None:
    for index, (x, y) in enumerate(((-12, -12), (14, 0), (-3, 14))):
        flight = _phase(t, index * 0.16, 0.14)
        if 0 < flight < 1:
            sketch.draw_at(_TRACER, x - 26 * (1 - flight), y + 7 * (1 - flight), flight + 0.1, 75)
        impact = _phase(t, 0.12 + index * 0.16, 0.45)
        _flash(sketch, x, y, impact, 1.1)
        with placed(sketch.painter, x, y, 0.9):
            _scatter(sketch, _SPARK, 6, impact)


def _claws(sketch: Sketch, t: float) -> None:
    _ring(sketch, "dusk", _phase(t, 0.15, 0.6))
    for index in range(3):
        swipe = _ease_out(_phase(t, index * 0.06, 0.25))
        with placed(sketch.painter, index * 15 - 18, index * 4 - 4, degrees=24):
            sketch.painter.translate(0, -36 * (1 - swipe))
            sketch.painter.scale(1.3 * (1 - _phase(t, 0.55, 0.35)) + 0.01, swipe + 0.01)
            sketch.draw(*_CLAW)
    flight = _phase(t, 0.25, 0.75)
    for index in range(5 if flight else 0):
        place = heading((index - 2) * 0.13) * (8 + 32 * _ease_out(flight))
        with placed(sketch.painter, place.x(), place.y(), 14 * (1 - flight**4)):
            sketch.painter.scale(1, 1 + 0.5 * sin(t * 30 + index))
            sketch.draw(line("rim", BAT, 0.1), flat("dusk", BAT))


def _sword(sketch: Sketch, t: float) -> None:
    _ring(sketch, "magic", _phase(t, 0.2, 0.7))
    with placed(sketch.painter, degrees=-100 + 140 * _ease_out(_phase(t, 0, 0.5))):
        sketch.painter.setOpacity(sketch.painter.opacity() * (1 - _phase(t, 0.4, 0.25)))
        sketch.draw_at(_ARC, 0, 8)
    _flash(sketch, 0, 0, _phase(t, 0.15, 0.4))
    _scatter(sketch, _RUNE, 7, _phase(t, 0.25, 0.75))


def _stomp(sketch: Sketch, t: float) -> None:
    if t < 0.55:
        drop, bounce = _phase(t, 0, 0.2) ** 2, _phase(t, 0.32, 0.23)
        sketch.draw_at(_SHOE, -3, -28 + 20 * drop - 22 * bounce, 1 - bounce**3)
    _flash(sketch, 0, 2, _phase(t, 0.18, 0.35))
    _scatter(sketch, _PUFF, 4, _phase(t, 0.18, 0.5))
    _scatter(sketch, _STAR, 5, _phase(t, 0.2, 0.7))
    _scatter(sketch, _COIN, 3, _phase(t, 0.3, 0.7), fall=10)


def _blocks(sketch: Sketch, t: float) -> None:
    pieces = (
        ("magic", ((-24, 10), (-12, 10), (0, 10), (-12, -2))),
        ("gold", ((12, 10), (24, 10), (24, -2), (24, -14))),
        ("blush", ((0, -2), (12, -2), (0, -14), (12, -14))),
    )
    burst = _phase(t, 0.55, 0.45)
    spread = 1 + 0.8 * _ease_out(burst)
    for index, (paint, cells) in enumerate(pieces):
        fall = _phase(t, index * 0.12, 0.22)
        block = (solid(paint, "R-6 -6 12 12 1.5"), line("white", "M-3.4 0 L-3.4 -3.4 0 -3.4"))
        for x, y in cells if fall else ():
            height = y * spread - 30 * (1 - fall**2) + 20 * burst**2
            sketch.draw_at(block, x * spread, height, 1 - burst**2, burst * (x * 7 + 50))
    _flash(sketch, 0, 0, _phase(t, 0.5, 0.35), 1.2)


def _volley(sketch: Sketch, t: float) -> None:
    for index, (x, y) in enumerate(((-14, 2), (12, -6), (0, 16), (24, 12), (-20, 22))):
        flight = _phase(t, index * 0.09, 0.16)
        impact = _phase(t, 0.15 + index * 0.09, 0.4)
        _flash(sketch, x, y, impact, 0.6)
        if flight:
            quiver = 9 * sin(impact * 20) * (1 - impact)
            sketch.draw_at(_ARROW, x - 10 * (1 - flight), y - 18 * (1 - flight), 1, quiver - 28)


_HITS: dict[Genre, Callable[[Sketch, float], None]] = {
    "fps": _gunfire,
    "horror": _claws,
    "rpg": _sword,
    "platformer": _stomp,
    "puzzle": _blocks,
    "strategy": _volley,
}


def paint_hit(
    painter: QPainter, rect: QRectF, genre: Genre, t: float, *, strong: bool = False
) -> None:
    """An attack of `genre` landing on whoever stands in `rect`."""
    if not 0 < t < 1:
        return
    unit = min(rect.width(), rect.height()) / 100
    with placed(painter, rect.center().x(), rect.center().y(), unit):
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setOpacity(painter.opacity() * (1 - _phase(t, 0.85, 0.15)))
        sketch = Sketch(painter, PAINTS)
        if strong:
            _flash(sketch, 0, 0, _phase(t, 0.1, 0.5), 1.9)
            _ring(sketch, "gold", _phase(t, 0.3, 0.6))
            _scatter(sketch, _SPARK, 11, _phase(t, 0.3, 0.7))
        else:
            painter.scale(0.88, 0.88)
        _HITS[genre](sketch, t)


_CONFETTI = ("R-1 -.55 2 1.1 0", "R-1.4 -.3 2.8 .6 0", "O0 0 .7", SPARKLE)


@lru_cache(maxsize=8)
def _throws(seed: str) -> list[tuple[float, float, float]]:
    """For each piece: how far across it flies, how high, and how it spins."""
    stream = Stream(seed, "confetti")
    return [
        (stream.between(-50, 50) / 100, stream.between(5, 62) / 100, stream.between(-99, 99) / 6)
        for _ in range(90)
    ]


def paint_confetti(painter: QPainter, rect: QRectF, t: float, seed: str) -> None:
    """A burst from the middle of `rect` that flutters down."""
    if not 0 < t < 1:
        return
    size = max(3, min(rect.width(), rect.height()) / 55)
    burst, opacity = _ease_out(_phase(t, 0, 0.45)), 1 - _phase(t, 0.75, 0.25)
    for index, (across, up, spin) in enumerate(_throws(seed)):
        x = rect.center().x() + rect.width() * across * burst * 0.92 + sin(t * spin) * size
        y = rect.top() + rect.height() * (0.6 - up * burst + t * t * (0.3 + index % 5 * 0.03))
        with placed(painter, x, y, size, spin * t * 40 + index * 17):
            painter.scale(1, 0.3 + abs(cos(t * spin + index)))
            colour = faded(ART.party[index % len(ART.party)], opacity)
            painter.fillPath(shape(_CONFETTI[index // 6 % len(_CONFETTI)]), colour)


def paint_rays(painter: QPainter, rect: QRectF, t: float, colour: QColor) -> None:
    """A sunburst that turns by a whole number of rays as `t` goes to 1, so it can loop."""
    glow = QRadialGradient(QPointF(0, 0), 1)
    for position, opacity in ((0, 0.85), (0.45, 0.45), (0.99, 0)):
        glow.setColorAt(position, faded(colour, opacity))
    radius = min(rect.width(), rect.height()) / 2
    with placed(painter, rect.center().x(), rect.center().y(), radius, t * 60):
        painter.fillPath(sunburst(12), glow)
        painter.scale(0.4, 0.4)
        painter.fillPath(shape("O0 0 1"), glow)
