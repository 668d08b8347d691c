"""The light around a rare game's coming and going. Each frame is a function of `t`, from 0 to 1."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QConicalGradient, QPainter

from app.poc.model.cards import Card
from app.ui.art.badges import rarity_colour
from app.ui.art.effects import paint_rays
from app.ui.art.palette import ART, PAINTS, WHITE, tinted
from app.ui.art.shapes import SPARKLE, heading, pen, placed, stamp, sunburst
from app.ui.kit.motion import ease_out, span
from app.ui.kit.paint import around, saved
from app.ui.theme.tokens import PAPER, faded

BURST = 0.5  # how far through its downfall a Legendary's light gives way


def glow_of(card: Card) -> QColor:
    return tinted(rarity_colour("epic"), 0.35) if card.rarity == "epic" else PAINTS["gold"]


def paint_gathering(painter: QPainter, heart: QPointF, unit: float, t: float) -> None:
    """Light leaks out from `heart`, and motes are drawn in to it."""
    paint_rays(painter, around(heart, 760 * unit * t), t * t * 2, PAINTS["glow"])
    for index in range(22):
        left = 1 - (t * 2 + index * 0.382) % 1
        spot = heart + heading(index / 22) * (90 + 420 * left) * unit
        colour = faded(ART.foil[index % len(ART.foil)], (1 - left) * span(t, 0, 0.2))
        stamp(painter, SPARKLE, spot.x(), spot.y(), 13 * unit, colour)


def paint_glory(
    painter: QPainter, area: QRectF, heart: QPointF, unit: float, card: Card, t: float
) -> None:
    """What shines behind a card once it has turned over."""
    spread = ease_out(span(t, 0, 0.3))
    if card.rarity == "legendary":
        rainbow = QConicalGradient(QPointF(0, 0), 90)
        for index, colour in enumerate(ART.foil):
            rainbow.setColorAt(index / (len(ART.foil) - 1), faded(colour, 0.42))
        with placed(painter, heart.x(), heart.y(), area.width() * spread, -t * 24):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # it fills the window
            painter.fillPath(sunburst(18), rainbow)
    paint_rays(painter, around(heart, 720 * unit * spread), t, glow_of(card))
    paint_burst(painter, heart, unit, t, glow_of(card), grand=card.rarity == "legendary")


def paint_burst(
    painter: QPainter, heart: QPointF, unit: float, t: float, colour: QColor, *, grand: bool
) -> None:
    """Rings and sparkles fly out from `heart`."""
    reach, count = (620, 44) if grand else (380, 16)
    with saved(painter):
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for ring in range(3 if grand else 1):
            if 0 < (out := span(t, ring * 0.1, ring * 0.1 + 0.45)) < 1:
                painter.setPen(pen(faded(colour, 1 - out), 16 * unit * (1 - out)))
                painter.drawEllipse(heart, *[reach * unit * ease_out(out)] * 2)
    for index in range(count):
        spot = heart + heading(index * 0.382) * reach * unit * ease_out(t) * (0.45 + index % 7 / 11)
        size = (10 + index % 3 * 5) * unit * (1 - t**3) * (0.8 + 0.2 * math.sin(t * 20 + index))
        ink = ART.foil[index % len(ART.foil)] if grand else colour
        stamp(painter, SPARKLE, spot.x(), spot.y(), size, ink)
        stamp(painter, SPARKLE, spot.x(), spot.y(), size / 2, WHITE)


def paint_downfall(painter: QPainter, area: QRectF, heart: QPointF, unit: float, t: float) -> None:
    painter.fillRect(area, faded(PAPER.desk_dark, 0.45 * span(t, 0, 0.2) * (1 - span(t, 0.6, 1))))
    if t < BURST:
        paint_gathering(painter, heart, unit * 0.7, t / BURST)
    else:
        after = span(t, BURST, 1)
        painter.fillRect(area, faded(PAINTS["glow"], 0.4 * (1 - span(after, 0, 0.3))))
        paint_burst(painter, heart, unit, after, PAINTS["gold"], grand=True)
