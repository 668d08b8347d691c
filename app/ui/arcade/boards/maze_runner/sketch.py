"""Squared paper for the player's own map. It is told nothing about the maze or the moves.

Spots are counted in half squares: two odd numbers make a square, and one makes a side.
"""

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.arcade.maze_runner.maze import SIZE, STEPS
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.prompts import Pad, Use
from app.ui.i18n.words import tr
from app.ui.kit.buttons import ENTER
from app.ui.kit.paint import around, inset, painting, rounded
from app.ui.kit.text import announce
from app.ui.theme.tokens import PAPER, Radius, faded

Spot = tuple[int, int]
SQUARES = 2 * SIZE - 1  # from the middle, the maze fits whichever way it lies
MIDDLE = (SQUARES, SQUARES)
ARROWS: dict[int, str] = {
    Qt.Key.Key_Up: "north",
    Qt.Key.Key_Right: "east",
    Qt.Key.Key_Down: "south",
    Qt.Key.Key_Left: "west",
}
_HALF, _MARGIN = 12, 5  # in the paper's own units
_SIDE = 2 * (SQUARES * _HALF + _MARGIN)
_NEAR_A_LINE = 0.45  # in half squares


class Drawing(Struct, frozen=True):
    walls: frozenset[Spot] = frozenset()
    dots: frozenset[Spot] = frozenset()
    crosses: frozenset[Spot] = frozenset()
    marker: Spot = MIDDLE

    def marked(self, spot: Spot) -> "Drawing":
        """A side gains or loses its wall. A square goes from blank to a dot to a cross."""
        if not _is_square(spot):
            return replace(self, walls=self.walls ^ {spot})
        if spot in self.crosses:
            return replace(self, crosses=self.crosses - {spot})
        return replace(self, dots=self.dots ^ {spot}, crosses=self.crosses | (self.dots & {spot}))


class Sketch(QWidget):
    drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.drawing, self.pencil = Drawing(), MIDDLE
        self._hover: Spot | None = None
        self._stroke: tuple[Spot, Drawing] | None = None  # where a drag began, and on what
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, the arrows still walk
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(tr("Your map"))

    def point(self, spot: Spot) -> QPointF:
        return _at(spot) * self.width() / _SIDE

    def pad_uses(self) -> dict[Pad, Use]:
        return {
            Pad.A: Use(tr("Dot"), Qt.Key.Key_Space),
            Pad.X: Use(tr("Walk"), Qt.Key.Key_M),
            Pad.RT: Use(tr("Hold to draw walls")),
            Pad.MENU: Use(tr("Your ring"), Qt.Key.Key_Return),
        }

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, (x, y), before = event.key(), self.pencil, self.drawing
        if key in ARROWS:
            east, south = STEPS[ARROWS[key]]
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.drawing = before.marked((x + east, y + south))
            else:
                self.pencil = _square(x + 2 * east), _square(y + 2 * south)
        elif key == Qt.Key.Key_Space:
            self.drawing = before.marked(self.pencil)
        elif key in ENTER:
            self.drawing = replace(before, marker=self.pencil)
        else:
            event.ignore()
            return
        announce(self, self._square_words())
        self._finish(before)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._stroke:
            return
        spot, before = self._spot(event), self.drawing
        if event.button() == Qt.MouseButton.RightButton:
            self.pencil = self._square_under(event)
            self.drawing = replace(before, marker=self.pencil)
            self._finish(before)
        else:
            self._stroke, self.drawing = (spot, before), before.marked(spot)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover = self._spot(event)
        if self._stroke:
            start, before = self._stroke
            if start == before.marker:
                here = self._square_under(event)
                moved = replace(before, marker=here)
                self.drawing = before.marked(start) if here == start else moved
            elif not _is_square(start):
                run = _run(start, self._square_under(event))
                walls = before.walls - run if start in before.walls else before.walls | run
                self.drawing = replace(before, walls=walls)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._stroke:
            before, self._stroke = self._stroke[1], None
            self.pencil = self._square_under(event)
            self._finish(before)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.scale(self.width() / _SIDE, self.width() / _SIDE)
            paper, focused = QRectF(0, 0, _SIDE, _SIDE), self.hasFocus()
            edge = PAPER.pick if focused else PAPER.edge
            rounded(painter, paper, Radius.CHIP, PAPER.card, edge, 2.5 if focused else 1)
            painter.fillRect(around(_at(MIDDLE), 2 * _HALF), PAPER.well)
            painter.setPen(QPen(PAPER.line, 1))
            for n in range(0, 2 * SQUARES + 1, 2):
                painter.drawLine(_at((n, 0)), _at((n, 2 * SQUARES)))
                painter.drawLine(_at((0, n)), _at((2 * SQUARES, n)))
            if self._hover and self.underMouse():
                rounded(painter, _shape(self._hover, 6), 3, faded(PAPER.pick, 0.3))
            if focused:
                rounded(painter, _shape(self.pencil), 3, PAPER.pick_tint, PAPER.pick, 1.5)
            self._paint_drawing(painter)

    def _paint_drawing(self, painter: QPainter) -> None:
        for spot in self.drawing.walls:
            rounded(painter, _shape(spot), 1.5, PAPER.ink)
        for spot in self.drawing.dots:
            rounded(painter, around(_at(spot), 6), 3, PAPER.ink_soft)
        for spot in self.drawing.crosses:
            paint_glyph(painter, around(_at(spot), 15), "close", PAPER.ink_soft)
        rounded(painter, around(_at(self.drawing.marker), 16), 8, None, PAPER.pick, 3)

    def _finish(self, before: Drawing) -> None:
        if self.drawing != before:
            self.drawn.emit()
        self.update()

    def _halves(self, event: QMouseEvent) -> tuple[float, float]:
        point = event.position() * _SIDE / self.width()
        return (point.x() - _MARGIN) / _HALF, (point.y() - _MARGIN) / _HALF

    def _square_under(self, event: QMouseEvent) -> Spot:
        x, y = self._halves(event)
        return _square(x), _square(y)

    def _spot(self, event: QMouseEvent) -> Spot:
        (across, down), (x, y) = self._halves(event), self._square_under(event)
        east, south = across - x, down - y
        if max(abs(east), abs(south)) < 1 - _NEAR_A_LINE:
            return x, y
        if abs(east) > abs(south):
            return x + (1 if east > 0 else -1), y
        return x, y + (1 if south > 0 else -1)

    def _square_words(self) -> str:
        (x, y), drawing = self.pencil, self.drawing
        parts = {
            tr("Column {column}, row {row}", column=x // 2 + 1, row=y // 2 + 1): True,
            tr("wall north"): (x, y - 1) in drawing.walls,
            tr("wall east"): (x + 1, y) in drawing.walls,
            tr("wall south"): (x, y + 1) in drawing.walls,
            tr("wall west"): (x - 1, y) in drawing.walls,
            tr("dot"): self.pencil in drawing.dots,
            tr("cross"): self.pencil in drawing.crosses,
            tr("your marker"): self.pencil == drawing.marker,
        }
        return ", ".join(words for words, there in parts.items() if there)


def _is_square(spot: Spot) -> bool:
    return spot[0] % 2 == spot[1] % 2 == 1


def _square(halves: float) -> int:
    return 2 * max(0, min(SQUARES - 1, int(halves // 2))) + 1


def _run(side: Spot, square: Spot) -> set[Spot]:
    """The sides in a straight line from `side` until level with `square`."""
    x, y = side
    if x % 2:
        return {(n, y) for n in range(min(x, square[0]), max(x, square[0]) + 1, 2)}
    return {(x, n) for n in range(min(y, square[1]), max(y, square[1]) + 1, 2)}


def _at(spot: Spot) -> QPointF:
    return QPointF(_MARGIN + spot[0] * _HALF, _MARGIN + spot[1] * _HALF)


def _shape(spot: Spot, thickness: float = 3) -> QRectF:
    if _is_square(spot):
        return inset(around(_at(spot), 2 * _HALF), 2)
    return around(_at(spot), *(thickness + 2 * _HALF * (n % 2) for n in spot))
