"""The room from above, by lamplight. Rooms with the same sides look alike, so none is a clue."""

from collections.abc import Callable, Mapping
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from app.arcade.maze_runner.maze import STEPS
from app.arcade.maze_runner.view import View
from app.ui.arcade.boards.maze_runner.sketch import ARROWS
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable
from app.ui.kit.motion import ease_out
from app.ui.kit.paint import around, clip_rounded, pill, rounded, saved
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius, faded, mixed

Colours = Mapping[str, QColor]
SIDE = 360
ARROW_GLYPHS = {
    "north": "arrow-up-bold",
    "east": "arrow-right-bold",
    "south": "arrow-down-bold",
    "west": "arrow-left-bold",
}
_WALL, _FLOOR = SIDE // 2, 108  # from the middle to the top of a wall, and to its foot
_WHOLE = around(QPointF(), SIDE)


class Door(Pressable):
    """One side of the room. A wall can be pressed too, as the rules allow."""

    def __init__(self, side: str, colours: Colours, action: Callable[[], object]) -> None:
        super().__init__(side, action)
        self.side, self.open, self._colours = side, False, colours
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            event.ignore()  # they walk, whichever door has the focus
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        face, flame = self.face(), self._colours["flame"]
        self.paint_ring(painter, face, Radius.CARD, self._colours["chalk"])
        if self.hovered:
            rounded(painter, face, Radius.CARD, faded(flame, 0.16 if self.open else 0.06))
        if self.open and not self.barred:
            spot = around(face.center(), min(face.width(), face.height()) * 0.45)
            paint_glyph(painter, spot, ARROW_GLYPHS[self.side], flame)


def paint_scene(painter: QPainter, colours: Colours, view: View, t: float) -> None:
    """About the origin. `t` is how far the last move has been played out."""
    clip_rounded(painter, _WHOLE, Radius.SHEET)
    painter.fillRect(_WHOLE, colours["dark"])
    last = view.history[-1] if view.history else None
    facing = last.direction if last else "north"
    way, runner = QPointF(*STEPS[facing]), QPointF()
    with saved(painter):
        if last and last.bumped:
            runner = way * 80 * sin(pi * t)
        elif last and t < 1:
            before = view.history[-2].open_sides if view.history[1:] else view.first_open_sides
            painter.translate(way * -SIDE * ease_out(t))
            _paint_room(painter, colours, before, visited=False)
            painter.translate(way * SIDE)
        _paint_room(painter, colours, view.open_sides, visited=view.visited)
    _paint_light(painter, colours, view, runner)
    with saved(painter):
        painter.translate(runner)
        painter.rotate(90 * list(STEPS).index(facing))
        _paint_runner(painter, colours)
    if last and last.bumped:
        paint_glyph(painter, around(way * 144, 36), "close-thick", colours["hurt"])
    words = tr("Been here before") if view.visited else tr("A new room")
    if view.reveal:
        words = tr("The way out") if view.escaped else tr("The lamp is out")
    font, fill = fonts.text(14, fonts.BOLD), faded(colours["dark"], 0.8)
    pill(painter, QPointF(0, 80), words, font, fill, colours["chalk"])


def _paint_room(
    painter: QPainter, colours: Colours, open_sides: tuple[str, ...], *, visited: bool
) -> None:
    painter.fillRect(_WHOLE, colours["mortar"])
    for index in range(36):
        row, column = divmod(index, 6)
        flag = QRectF(-_FLOOR + 36 * column + 1, -_FLOOR + 36 * row + 1, 34, 34)
        rounded(painter, flag, 3, mixed(colours["floor"], colours["mortar"], index**2 % 7 / 22))
    for quarter, side in enumerate(STEPS):
        with saved(painter):
            painter.rotate(90 * quarter)
            _paint_wall(painter, colours)
            if side in open_sides:
                _paint_doorway(painter, colours)
    if visited:
        for spot in (QPointF(-66, -58), QPointF(66, -30), QPointF(-58, 26)):
            paint_glyph(painter, around(spot, 38), "shoe-print", faded(colours["chalk"], 0.75))


def _paint_wall(painter: QPainter, colours: Colours) -> None:
    """The north wall, whose courses of stone widen as they rise towards the eye."""
    painter.setPen(QPen(colours["mortar"], 2))
    for course, (foot, top) in enumerate(((_FLOOR, 128), (128, 152), (152, _WALL))):
        joints = [-1, *(n / 7 for n in range(-6 + course % 2, 7, 2)), 1]
        for index in range(len(joints) - 1):
            left, right = joints[index : index + 2]
            corners = ((left, foot), (right, foot), (right, top), (left, top))
            shade = (index * 3 + course * 2) % 5 / 16
            painter.setBrush(mixed(colours["stone"], colours["mortar"], shade))
            painter.drawPolygon(QPolygonF([QPointF(along * up, -up) for along, up in corners]))


def _paint_doorway(painter: QPainter, colours: Colours) -> None:
    arch = QPainterPath(QPointF(-32, -_FLOOR))
    arch.lineTo(-38, -144)
    arch.cubicTo(-40, -180, 40, -180, 38, -144)
    arch.lineTo(32, -_FLOOR)
    pen = QPen(mixed(colours["stone"], colours["flame"], 0.6), 12)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.strokePath(arch, pen)
    painter.fillPath(arch, colours["dark"])


def _paint_light(painter: QPainter, colours: Colours, view: View, lamp: QPointF) -> None:
    oil = view.moves_left / (view.moves_left + view.moves_used)
    glow = QRadialGradient(lamp, 235 + 50 * oil)
    if view.escaped:
        glow.setColorAt(0, faded(colours["daylight"], 0.95))
        glow.setColorAt(1, faded(colours["flame"], 0.15))
    else:
        glow.setColorAt(0, faded(colours["flame"], 0.3 + 0.25 * oil))
        glow.setColorAt(0.5, faded(colours["flame"], 0.04))
        glow.setColorAt(1, faded(colours["dark"], 0.92))
    painter.fillRect(_WHOLE, glow)
    if not view.moves_left and not view.escaped:
        painter.fillRect(_WHOLE, faded(colours["dark"], 0.6))


def _paint_runner(painter: QPainter, colours: Colours) -> None:
    """Facing north, with the lamp held out."""
    cloak, dark = colours["cloak"], colours["dark"]
    rounded(painter, around(QPointF(-3, 8), 58, 38), 19, faded(dark, 0.3))
    rounded(painter, QRectF(13, -24, 11, 28), 5, cloak, dark, 1.5)
    rounded(painter, around(QPointF(0, 3), 52, 28), 14, cloak, dark, 1.5)
    rounded(painter, around(QPointF(0, -9), 16), 8, colours["daylight"], dark, 1.5)
    rounded(painter, around(QPointF(), 26), 13, mixed(cloak, colours["chalk"], 0.25), dark, 1.5)
    rounded(painter, around(QPointF(18, -30), 34), 17, faded(colours["daylight"], 0.35))
    rounded(painter, around(QPointF(18, -30), 16), 5, colours["daylight"], dark, 2)
