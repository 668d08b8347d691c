"""A card's creature, put together from its traits and cut out like a sticker."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient

from app.poc.model.cards import Card
from app.ui.art.cache import PIXMAPS, painting
from app.ui.art.creatures.bosses import draw_boss
from app.ui.art.creatures.faces import Pose, draw_face
from app.ui.art.creatures.outfits import OUTFITS, Outfit
from app.ui.art.creatures.traits import Traits, traits_of
from app.ui.art.glyphs import paint_emblem
from app.ui.art.palette import PAINTS
from app.ui.art.shapes import SPARKLE, canvas, heading, placed, shape, stamp, sunburst
from app.ui.art.sketch import Sketch, flat, line, rod, solid
from app.ui.theme.tokens import faded

__all__ = ["Pose", "creature_pixmap", "draw_creature"]

GROUND = 92
_GEAR_STAGE, _WINGS_STAGE, _CROWN_STAGE = 2, 3, 4
_EMBLEM_SIZE = 18.5
_ARM_LENGTH = 11
_WIDEST_GRIP = 35  # any further out and a weapon would leave the square

_POSED_ARMS = {
    Pose.ATTACK: (60, 150),
    Pose.HURT: (115, 105),
    Pose.FAINT: (20, 20),
    Pose.HAPPY: (145, 145),
}
# Lean in degrees, then the stretch across and up.
_POSED_BODIES = {
    Pose.ATTACK: (4, 0.97, 0.98),
    Pose.HURT: (-6, 0.94, 0.93),
    Pose.FAINT: (9, 0.89, 0.78),
    Pose.HAPPY: (0, 0.96, 1.0),
}


def creature_pixmap(
    card: Card,
    size: int,
    dpr: float,
    *,
    stage: int = 1,
    pose: Pose = Pose.IDLE,
    silhouette: bool = False,
) -> QPixmap:
    """A square picture on a clear ground, with the feet at 92% of its height."""
    return PIXMAPS.get(
        ("creature", card.seed, card.genre, card.emblem, size, dpr, stage, pose, silhouette),
        lambda: draw_creature(card, size, dpr, stage, pose, silhouette),
    )


def draw_creature(
    card: Card, size: int, dpr: float, stage: int, pose: Pose, silhouette: bool
) -> QPixmap:
    """The same without the cache, for pictures that are cached whole."""
    figure = canvas(size * dpr, size * dpr, 1)
    side = figure.width()
    rim = max(1.0, side * 0.015)
    # Tiny pictures shrink a little, as the rim and a clear border each need a whole pixel.
    unit = min(side * 0.97, side - 4) / 100
    with painting(figure) as painter, placed(painter, side / 2, side * GROUND / 100, unit):
        if card.source == "boss":
            draw_boss(painter, card.id, pose)
        else:
            _draw_figure(painter, card, stage, pose)
    if silhouette:
        figure = _in_one_colour(figure, PAINTS["silhouette"])

    sticker = canvas(side, side, 1)
    with painting(sticker) as painter:
        if stage >= _CROWN_STAGE and pose is not Pose.FAINT and not silhouette:
            painter.drawPixmap(0, 0, PIXMAPS.get(("aura", side), lambda: _aura(side, unit)))
        backing = _in_one_colour(figure, PAINTS["rim"])
        steps = 8 if rim < 3 else 16
        for step in range(steps):
            painter.drawPixmap((heading(step / steps) * rim).toPoint(), backing)
        painter.drawPixmap(0, 0, figure)
    sticker.setDevicePixelRatio(dpr)
    return sticker


def _in_one_colour(figure: QPixmap, colour: QColor) -> QPixmap:
    result = figure.copy()
    with QPainter(result) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(result.rect(), colour)
    return result


def _aura(side: int, unit: float) -> QPixmap:
    glow = QRadialGradient(QPointF(0, 0), 1)
    glow.setColorAt(0.6, PAINTS["glow"])
    glow.setColorAt(0.82, faded(PAINTS["gold"], 0.7))
    glow.setColorAt(1, faded(PAINTS["gold"], 0))
    aura = canvas(side, side, 1)
    with painting(aura) as painter, placed(painter, side / 2, side / 2, unit):
        with placed(painter, scale=50):
            painter.fillPath(shape("O0 0 1"), glow)
            painter.fillPath(sunburst(16), glow)
        for x, y, size in ((-26, -41, 5), (28, -42, 4), (-41, 38, 4), (40, 39, 5)):
            stamp(painter, SPARKLE, x, y, size, PAINTS["gold"])
            stamp(painter, SPARKLE, x, y, size * 0.6, PAINTS["white"])
    return aura


def _draw_figure(painter: QPainter, card: Card, stage: int, pose: Pose) -> None:
    """The origin is on the ground between the feet."""
    traits, outfit = traits_of(card), OUTFITS[card.genre]
    body = traits.body
    sketch = Sketch(painter, traits.paints)
    lean, across, up = _POSED_BODIES.get(pose, (traits.lean, 1, 1))
    painter.scale(across, up)
    painter.translate(0, -GROUND)
    upright = painter.transform()
    painter.translate(0, 60)
    painter.rotate(lean)
    painter.translate(0, -60)

    if stage >= _WINGS_STAGE:
        sketch.draw(*outfit.wings)
    if not body.floats:
        with placed(painter):
            painter.setTransform(upright)
            sketch.draw(rod("shade", "M10 76 L12 86 X", 3.6))
            sketch.draw_pair(outfit.shoe, 13, GROUND)
    sketch.draw_at(traits.hat.grown, 0, body.top)
    sketch.draw(*body.behind)
    hands = _hands(traits, stage, pose)
    for hand in hands:
        shoulder = (body.shoulder - 5) * (1 if hand.x() > 0 else -1)
        arm = f"M{shoulder} 57 Q{hand.x() * 0.94:.0f} 59 {hand.x():.0f} {hand.y():.0f}"
        sketch.draw(rod("body", arm, 3.2))
    _draw_body(sketch, traits, card.emblem)
    sketch.draw_at(outfit.crown if stage >= _CROWN_STAGE else traits.hat.worn, 0, body.top)
    with placed(painter, 0, body.eyes):
        draw_face(sketch, traits.face, pose)
    _draw_hands(sketch, traits, outfit, hands, armed=stage >= _GEAR_STAGE)


def _hands(traits: Traits, stage: int, pose: Pose) -> list[QPointF]:
    armed = stage >= _GEAR_STAGE
    angles = _POSED_ARMS.get(pose, (55, 70) if armed else traits.arms)
    hands = []
    for side, degrees in zip((-1, 1), angles, strict=True):
        reach = heading(0.5 - degrees / 360) * _ARM_LENGTH
        x = traits.body.shoulder + 2 + reach.x()
        hands.append(QPointF(side * (min(x, _WIDEST_GRIP) if armed else x), 58 + reach.y()))
    return hands


def _draw_body(sketch: Sketch, traits: Traits, emblem: str) -> None:
    body, painter = traits.body, sketch.painter
    sketch.draw(flat("body", body.outline))
    with placed(painter):
        sketch.clip(body.outline)
        sketch.draw(*traits.coat, *body.markings)
        sketch.model(body.outline)
    sketch.draw(line("ink", body.outline, 2.3), *body.fittings)

    sketch.draw(flat("rim", body.label), line("ink", body.label, 1.4))
    area = QRectF(0, 0, _EMBLEM_SIZE, _EMBLEM_SIZE)
    area.moveCenter(shape(body.label).boundingRect().center())
    paint_emblem(painter, area, emblem, traits.paints["emblem"])


def _draw_hands(
    sketch: Sketch, traits: Traits, outfit: Outfit, hands: list[QPointF], *, armed: bool
) -> None:
    left, right = hands
    fist = (solid(outfit.glove, "O0 0 4.3"),)
    if armed:
        sketch.draw_at(traits.weapon, right.x(), right.y(), degrees=4)
    for hand in hands:
        sketch.draw_at(fist, hand.x(), hand.y())
    if armed:
        sketch.draw_at(outfit.guard, left.x(), left.y(), degrees=-6)
