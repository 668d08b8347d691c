"""A card's creature, cut out like a sticker."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap, QRadialGradient

from app.poc.model.cards import Card
from app.ui.art.cache import PIXMAPS, painting
from app.ui.art.creatures.bosses import draw_boss
from app.ui.art.creatures.figure import CROWN_STAGE, GROUND, figure
from app.ui.art.creatures.pose import Pose
from app.ui.art.creatures.traits import Likeness, likeness_of
from app.ui.art.edition import gold_leaf, paint_lustre
from app.ui.art.palette import PAINTS
from app.ui.art.shapes import SPARKLE, canvas, heading, placed, shape, stamp, sunburst
from app.ui.art.sketch import Group, Sketch, at, bounds
from app.ui.theme.tokens import faded

_LARGEST = 1.08
# How much of the square each stage fills, so that evolving is growing.
_SHARES = {1: 0.92, 2: 0.96, 3: 1, 4: 1}


def draw_creature(
    card: Card, size: int, dpr: float, stage: int, pose: Pose, silhouette: bool
) -> QPixmap:
    """A square picture on a clear ground, with the feet at 92% of its height."""
    return draw_likeness(likeness_of(card), size, dpr, stage, pose, silhouette)


def draw_likeness(
    likeness: Likeness,
    size: int,
    dpr: float,
    stage: int = 1,
    pose: Pose = Pose.IDLE,
    silhouette: bool = False,
) -> QPixmap:
    """The same for a creature that has no card yet."""
    if silhouette:  # a relic would hide its outline
        likeness = likeness._replace(look=replace(likeness.look, relic=None))
    picture = canvas(size * dpr, size * dpr, 1)
    side = picture.width()
    gilded = likeness.edition and not silhouette
    rim = max(1.0, side * (0.022 if gilded else 0.015))
    unit, ground = min(side * 0.97, side - 4) / 100, side * GROUND / 100
    margin = round(rim) + 1  # for the rim and a clear border
    room = QRectF(-side / 2, -ground, side, side).adjusted(margin, margin, -margin, -margin)
    room = QRectF(room.topLeft() / unit, room.size() / unit)
    share = 1 if likeness.look.relic else _SHARES[stage]
    with painting(picture) as painter, placed(painter, side / 2, ground, unit):
        if likeness.boss:
            draw_boss(painter, likeness.boss, pose)
        else:
            Sketch(painter, PAINTS).draw(_fitted(figure(likeness, stage, pose), room, share, pose))
    if silhouette:
        picture = _in_one_colour(picture, PAINTS["silhouette"])

    sticker = canvas(side, side, 1)
    with QPainter(sticker) as painter:
        if stage >= CROWN_STAGE and pose is not Pose.FAINT and not silhouette:
            painter.drawPixmap(0, 0, PIXMAPS.get(("aura", side), lambda: _aura(side, unit)))
        backing = _in_one_colour(picture, gold_leaf(side, side) if gilded else PAINTS["rim"])
        steps = 8 if rim < 3 else 16
        for step in range(steps):
            painter.drawPixmap((heading(step / steps) * rim).toPoint(), backing)
        painter.drawPixmap(0, 0, picture)
        if gilded:
            paint_lustre(painter, side)
    sticker.setDevicePixelRatio(dpr)
    return sticker


def _fitted(drawing: Group, room: QRectF, share: float, pose: Pose) -> Group:
    """As large as its share of the room allows, and only as far off centre as it must be."""
    box = bounds(drawing.parts, drawing.place)
    largest = 1 if pose is Pose.FAINT else _LARGEST
    scale = share * min(
        largest, room.width() / box.width(), room.height() / box.height(), room.top() / box.top()
    )
    x = max(room.left() - box.left() * scale, min(0, room.right() - box.right() * scale))
    y = min(0, room.bottom() - box.bottom() * scale)
    return at(x, y, drawing, scale=scale)


def _in_one_colour(figure: QPixmap, colour: QColor | QBrush) -> QPixmap:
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
