"""The backdrop behind a creature: its scene, or else a patterned sky and its genre's skyline."""

from collections.abc import Callable, Iterator
from functools import cache
from math import ceil, hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.core.rng import Stream
from app.poc.model.cards import Card, Genre
from app.ui.art.creatures.traits import Likeness, colourway, likeness_of, scene_of
from app.ui.art.draws import DRAWS, draw
from app.ui.art.palette import ART, PAINTS, WHITE, shaded
from app.ui.art.scenery import SCENES, Scene
from app.ui.art.shapes import BAT, SPARKLE, gradient, placed, stamp, sunburst
from app.ui.art.sketch import Sketch, flat
from app.ui.theme.tokens import faded, mixed

# A pattern covers an area whose shorter side is 100 long.
Pattern = Callable[[QPainter, QRectF, QColor], None]
_TILE = 100
_OVERLAP = 0.4  # of tiles, which hides their seams
_SQUARISH = 1.2
_GROUND = -17
_SKIES = ART.skies | ART.night_skies


def _grid(area: QRectF, step: float) -> Iterator[tuple[float, float]]:
    """Points in staggered rows."""
    for row in range(ceil(area.height() / step) + 1):
        for column in range(ceil(area.width() / step) + 1):
            yield area.left() + (column + row % 2 / 2) * step, area.top() + row * step


def _wallpaper(figure: str, size: float, step: float) -> Pattern:
    def paint(painter: QPainter, area: QRectF, colour: QColor) -> None:
        for x, y in _grid(area, step):
            stamp(painter, figure, x, y, size, colour)

    return paint


def _rays(painter: QPainter, area: QRectF, colour: QColor) -> None:
    with placed(painter, 0, area.center().y(), hypot(area.width(), area.height()) * 0.55):
        painter.fillPath(sunburst(14), colour)


def _rings(painter: QPainter, area: QRectF, colour: QColor) -> None:
    for radius in (38, 50, 62):
        stamp(painter, "O0 0 1", 0, area.center().y(), radius, colour)


def _stripes(painter: QPainter, area: QRectF, colour: QColor) -> None:
    reach = ceil(hypot(area.width(), area.height()) / 2)
    with placed(painter, 0, area.center().y(), degrees=35):
        for x in range(-reach, reach, 18):
            painter.fillRect(QRectF(x, -reach, 8, reach * 2), colour)


def _moon(painter: QPainter, area: QRectF, colour: QColor) -> None:
    _STARS(painter, area, colour)
    x, y = 27, area.top() + 21
    stamp(painter, "O0 0 1", x, y, 21, colour)
    stamp(painter, "O0 0 1", x, y, 15, PAINTS["glow"])
    stamp(painter, "O.3 -.4 .22 O-.35 -.2 .14 O.5 .25 .16", x, y, 15, faded(PAINTS["gold"], 0.5))


_STARS = _wallpaper(SPARKLE, 5, 21)
_DOTS = _wallpaper("O0 0 1", 4, 17)
_CHECKS = _wallpaper("R0 0 1 2 0", 9, 18)
_DIAMONDS = _wallpaper("H0 0 -1 .7 0 0 1", 10, 20)
_HEXES = _wallpaper("H0 0 -1 .87 -.5 .87 .5 0 1", 9.6, 19)
_CHEVRONS = _wallpaper("H0 0 -.5 1 .1 1 .6 0 0", 11, 22)
_CLOUDS = _wallpaper("R-1 0 2 .6 .3 O-.3 0 .42 O.3 .1 .36", 12, 33)
_BATS = _wallpaper(BAT, 9, 26)
_PLUSES = _wallpaper("R-1 -.3 2 .6 .2 R-.3 -1 .6 2 .2", 4.5, 19)

_PATTERNS: dict[Genre, tuple[Pattern, ...]] = {
    "fps": (_rays, _rings, _stripes, _HEXES, _CHEVRONS),
    "horror": (_moon, _moon, _BATS, _rings, _rays),
    "rpg": (_STARS, _rays, _DIAMONDS, _moon, _CLOUDS),
    "platformer": (_CLOUDS, _rays, _DOTS, _CHECKS, _rings),
    "puzzle": (_CHECKS, _DOTS, _PLUSES, _DIAMONDS, _rings),
    "strategy": (_HEXES, _rays, _CHEVRONS, _CLOUDS, _stripes),
}

# A far and a near layer, each one tile wide and standing on y = 0.
_SKYLINES: dict[Genre, tuple[str, str]] = {
    "fps": (
        "R0 -44 13 44 0 R5 -52 1.5 9 0 R15 -30 14 30 0 R32 -38 12 38 0 R48 -26 16 26 0"
        " R68 -48 11 48 0 R81 -33 17 33 0",
        "R-2 -17 14 17 1 R13 -10 11 10 1 P0 40 0 44 -14 62 -14 66 0 R78 -21 11 21 1 R90 -11 9 11 1",
    ),
    "horror": (
        "P0 5 0 8 -24 0 -35 9 -29 10 -48 13 -31 22 -40 13 -23 15 0 O50 0 40 15"
        " P0 76 0 76 -28 73 -28 84 -46 95 -28 92 -28 92 0",
        "R2 -16 12 24 6 R24 -10 9 16 4 R56 -14 11 20 5 R88 -22 3.5 23 0 R83.5 -17 12.5 3.5 0",
    ),
    "rpg": (
        "P2 -16 0 10 -50 38 0 P2 24 0 50 -34 76 0 P2 60 0 88 -44 116 0",
        "P0 -2 0 3 -10 0 -10 7 -27 14 -10 11 -10 16 0 P0 15 0 22 -17 29 0 P0 48 0 55 -20 62 0"
        " P0 80 0 85 -9 82 -9 89 -25 96 -9 93 -9 98 0",
    ),
    "platformer": (
        "R-4 -42 24 60 12 R22 -26 22 40 11 R50 -34 22 50 11 R76 -48 24 60 12",
        "O4 0 10 O16 0 7 O52 0 9 O82 0 8 O94 0 11 R2 -32 8 8 1 R11 -32 8 8 1 R84 -28 8 8 1",
    ),
    "puzzle": (
        "P0 0 0 0 -40 10 -40 10 -30 20 -30 20 -10 40 -10 40 -30 60 -30 60 -20 80 -20 80 -50"
        " 90 -50 90 -30 100 -30 100 0",
        "R0 -9 9 9 1 R10 -9 9 9 1 R0 -19 9 9 1 R50 -9 9 9 1 R80 -9 9 9 1 R90 -9 9 9 1"
        " R90 -19 9 9 1 R80 -19 9 9 1",
    ),
    "strategy": (
        "P0 2 0 2 -32 0 -32 8 -48 16 -32 14 -32 14 -18 44 -18 44 -34 56 -34 56 -18 82 -18 82 -42"
        " 86 -42 86 -38 90 -38 90 -42 94 -42 94 -38 98 -38 98 0",
        "P0 -4 0 8 -16 20 0 R7.5 -23 1 8 0 P0 8 -23 14 -21 8 -19 P0 42 0 52 -13 62 0"
        " P0 78 0 90 -18 102 0",
    ),
}


def _sky(likeness: Likeness, scene: Scene | None, stream: Stream) -> str:
    """One that the body stands out against, if there is a choice."""
    night = likeness.genre == "horror" or (not scene and stream.chance(14))
    names = DRAWS.night_skies if night else DRAWS.skies
    if scene and not (night and scene.outdoors):
        names = tuple(scene.skies.split())
    hue = colourway(likeness)[0].hueF()
    apart = [name for name in names if 0.1 < abs(_air(name).hueF() - hue) < 0.9]
    return stream.pick(apart or names)


@cache
def _air(sky: str) -> QColor:
    return mixed(*_SKIES[sky], 0.5)


@cache
def _hazy_paints(sky: str) -> dict[str, QColor]:
    """Scenery takes on the colour of its air, and so stays behind the creature."""
    overhead, horizon = _SKIES[sky]
    air, haze = _air(sky), 0.45 if sky in ART.night_skies else 0.2
    return {name: mixed(paint, air, haze) for name, paint in PAINTS.items()} | {
        "far": mixed(horizon, overhead, 0.55),
        "near": shaded(overhead, 0.12),
        "rock": shaded(overhead, 0.55),
        "mist": faded(WHITE, 0.3),
        "lamp": PAINTS["glow"],
    }


def paint_scene(painter: QPainter, rect: QRectF, card: Card) -> None:
    """Fills `rect` and spills over its edges, so the caller clips."""
    paint_backdrop(painter, rect, likeness_of(card))


def paint_backdrop(painter: QPainter, rect: QRectF, likeness: Likeness) -> None:
    """The same for a creature that has no card yet."""
    if rect.isEmpty():
        return
    stream, scene = Stream(likeness.seed, "scene"), SCENES.get(scene_of(likeness.look))
    sky = _sky(likeness, scene, stream)
    overhead, horizon = _SKIES[sky]
    paints = _hazy_paints(sky)
    # A window that is nearly square shows one tile, and loses a little of its sky.
    unit = (rect.width() if rect.width() < rect.height() * _SQUARISH else rect.height()) / 100
    width, height = rect.width() / unit, rect.height() / unit
    area = QRectF(-width / 2, -height, width, height)
    floor = QRectF(area.left(), _GROUND, width, -_GROUND)
    earth = paints[scene.floor] if scene else mixed(overhead, horizon, 0.35)
    with placed(painter, rect.center().x(), rect.bottom(), unit):
        painter.fillRect(
            area, gradient(QPointF(0, -height), QPointF(0, _GROUND), (overhead, horizon))
        )
        tones = (earth, shaded(earth, 0.3))
        if not scene:
            pattern = draw(stream, "patterns", likeness.genre, _PATTERNS[likeness.genre])
            pattern(painter, area, faded(WHITE, 0.18))
        painter.fillRect(floor, gradient(floor.topLeft(), floor.bottomLeft(), tones))
        if stream.chance(50):
            painter.scale(-1, 1)
        far, near = _SKYLINES[likeness.genre]
        scenery = scene.scenery if scene else (flat("far", far), flat("near", near))
        if scene:
            Sketch(painter, paints).draw_at(scene.heavens, -_TILE / 2, _GROUND + 0.3)
        tiles = ceil((width - _TILE - 0.1) / 2 / (_TILE - _OVERLAP))
        for tile in range(-tiles, tiles + 1):
            left = tile * (_TILE - _OVERLAP) - _TILE / 2
            Sketch(painter, paints).draw_at(scenery, left, _GROUND + 0.3)
