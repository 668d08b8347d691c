"""Each game's own celebration. A frame is a function of `t`, which runs from 0 to 1."""

from collections.abc import Callable
from functools import partial
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.core.rng import Stream
from app.ui.arcade.personality import Personality, Shine
from app.ui.art.effects import paint_confetti, paint_rays
from app.ui.art.glyphs import paint_glyph
from app.ui.art.shapes import heading, placed
from app.ui.kit.motion import ease_out, span
from app.ui.kit.paint import around, rounded, saved
from app.ui.theme.tokens import faded

Draw = Callable[[QPainter, QRectF, QPointF, float, Personality], None]
_PIECES = 44


def paint_shine(
    painter: QPainter, area: QRectF, source: QPointF, t: float, look: Personality
) -> None:
    """It fills `area`, and whatever bursts does so from `source`."""
    if 0 < t < 1:
        with saved(painter):
            painter.setOpacity(1 - span(t, 0.8, 1))
            _SHINES[look.celebration](painter, area, source, t, look)


def _sparks(painter: QPainter, area: QRectF, source: QPointF, t: float, look: Personality) -> None:
    rolls, reach = Stream("sparks"), area.height() * 0.62
    for index in range(_PIECES):
        flight = span(t, 0.15 + index % 4 * 0.09, 1)
        way = heading(index / _PIECES) * reach * rolls.between(45, 100) / 100
        spot = source + way * ease_out(flight) + QPointF(0, reach * 0.25 * flight**2)
        size = rolls.between(20, 46) * sin(pi * flight**0.5)
        colour = look.board[("brass", "brass_dark", "brass_light")[index % 3]]
        if size > 1:
            with placed(painter, spot.x(), spot.y(), size / 40, flight * 160):
                paint_glyph(painter, around(QPointF(), 40), "star-four-points", colour)


def _daylight(
    painter: QPainter, area: QRectF, source: QPointF, t: float, look: Personality
) -> None:
    painter.fillRect(area, faded(look.board["daylight"], 0.4 * sin(pi * t)))
    paint_rays(painter, around(source, 2.2 * area.width() * ease_out(t)), t, look.board["flame"])


def _blocks(painter: QPainter, area: QRectF, source: QPointF, t: float, look: Personality) -> None:
    rolls = Stream("blocks")
    for index in range(_PIECES):
        across, up = rolls.between(-55, 55) / 100, rolls.between(110, 260) / 100
        x = source.x() + area.width() * across * t
        y = source.y() + area.height() * (2.6 * t * t - up * t)
        block = around(QPointF(), 14 * rolls.between(1, 3) + 8, 22)
        with placed(painter, x, y, ease_out(span(t, 0, 0.2)), rolls.between(-400, 400) * t):
            rounded(painter, block.translated(0, 3), 5, look.board["ink"])
            rounded(painter, block, 5, look.board[f"B{index % 8 + 1}"])
            rounded(painter, block.adjusted(4, 3, -4, -15), 2, faded(look.board["tray"], 0.6))


def _shower(
    pieces: dict[str, str],
    spin: int,
    painter: QPainter,
    area: QRectF,
    _source: QPointF,
    t: float,
    look: Personality,
) -> None:
    """`pieces` gives a glyph for each of some of the board's colours."""
    rolls, kinds = Stream("shower"), list(pieces.items())
    for index in range(_PIECES):
        colour, glyph = kinds[index % len(kinds)]
        start = rolls.between(0, 40) / 100
        fall = span(t, start, start + 0.6) ** 1.5
        x = area.x() + area.width() * (index + 0.5) / _PIECES
        y = area.y() - 30 + (area.height() + 60) * fall
        with placed(painter, x, y, rolls.between(7, 12) / 10, rolls.between(-spin, spin) * fall):
            paint_glyph(painter, around(QPointF(), 40), glyph, look.board[colour])


_SHINES: dict[Shine, Draw] = {
    "confetti": lambda painter, area, _source, t, _look: paint_confetti(painter, area, t, "won"),
    "sparks": _sparks,
    "daylight": _daylight,
    "blocks": _blocks,
    "rain": partial(_shower, {"water": "water", "foam": "water"}, 0),
    "harvest": partial(
        _shower, {"apple": "food-apple", "crust": "bread-slice", "cloth": "tshirt-crew"}, 200
    ),
    "chips": partial(_shower, {"chip": "poker-chip", "die": "dice-6", "ace": "poker-chip"}, 400),
}
