"""The board: the room on the left, the player's map on the right, and a margin of hints."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QTransform

from app.arcade.game import ArcadeGame
from app.arcade.maze_runner.maze import SIZE, STEPS
from app.arcade.maze_runner.view import Step, View
from app.ui.arcade.board import Board
from app.ui.arcade.boards.maze_runner.reveal import paint_key, paint_reveal
from app.ui.arcade.boards.maze_runner.room import ARROW_GLYPHS, SIDE, Door, paint_scene
from app.ui.arcade.boards.maze_runner.sketch import ARROWS, Drawing, Sketch
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.i18n.prompts import PROMPTS, Pad, Use
from app.ui.i18n.words import tr
from app.ui.kit.motion import Beat, Timeline
from app.ui.kit.paint import around, line, meter, painting, paragraph, saved
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration

WIDTH, HEIGHT = 950, 420  # in the board's own units
_ROOM, _MAP = QRectF(0, 26, SIDE, SIDE), QRectF(380, 26, 390, 390)
_MARGIN = QRectF(786, 26, 164, 390)
_WASD = (Qt.Key.Key_W, Qt.Key.Key_D, Qt.Key.Key_S, Qt.Key.Key_A)
_WALKING = ARROWS | dict(zip(_WASD, STEPS, strict=True))
_LAST_STEPS, _SHARED_ROW = 13, 12


class MazeRunnerBoard(Board):
    reviews = True
    view: View

    def __init__(self, hub: Hub, arcade_game: ArcadeGame, seat: int, names: Sequence[str]) -> None:
        super().__init__(hub, arcade_game, seat, names)
        self._acting, self._played = False, 1.0
        self._timeline = Timeline(self, hub.sound, blocking=False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("The room. Walk with the arrows or W, A, S and D."))
        self._doors = [Door(side, self.look.board, partial(self._walk, side)) for side in STEPS]
        self.sketch = Sketch()
        self.sketch.drawn.connect(self._keep_drawing)
        self.sketch.setAccessibleDescription(_hints()[-1][1])
        for child in (*self._doors, self.sketch):
            child.setParent(self)

    def show_view(self, view: View, *, acting: bool, fresh: bool) -> None:
        self.view, self._acting = view, acting
        for door in self._doors:
            door.open, side = door.side in view.open_sides, _side_name(door.side)
            name = tr("Go {side}", side=side) if door.open else tr("Wall to the {side}", side=side)
            door.setAccessibleName(name)
            door.bar("" if acting else tr("The game is over."))
        if not acting and self.sketch.hasFocus():
            self.setFocus()
        self.sketch.setVisible(view.reveal is None)
        self.update()
        if fresh and view.history:
            sound = "miss" if view.history[-1].bumped else "deal"
            if view.reveal:
                sound = "heal" if view.escaped else "faint"
            length = Duration.CELEBRATE if view.reveal else Duration.LUNGE
            self._timeline.play([Beat(length, self._play_out, sound=sound)], self.hub.pace)

    def show_notes(self, notes: dict[str, Any]) -> None:
        self.sketch.drawing = msgspec.convert(notes, Drawing)
        if not self.sketch.hasFocus():
            self.sketch.pencil = self.sketch.drawing.marker
        self.sketch.update()

    def show_answer(self, views: Sequence[View]) -> None:
        """The last view already holds the answer, so this traces the route over it again."""
        self._timeline.play([Beat(Duration.CELEBRATE, self._play_out)], self.hub.pace)

    def status(self) -> str:
        view = self.view
        if view.reveal:
            ending = tr("Out in {count} moves.", count=view.moves_used)
            shortest = tr("The shortest way takes {count}.", count=view.shortest)
            return f"{ending if view.escaped else tr('Out of moves.')} {shortest}"
        place = tr("You have been here before.") if view.visited else tr("A new room.")
        if view.history and view.history[-1].bumped:
            place = tr("A wall. That cost a move.")
        sides = ", ".join(map(_side_name, view.open_sides))
        rest = tr("Open: {sides}. Moves left: {count}.", sides=sides, count=view.moves_left)
        return f"{place} {rest}"

    def size_words(self) -> str:
        return tr("{width}\N{MULTIPLICATION SIGN}{height}", width=SIZE, height=SIZE)

    def likeness(self) -> QRectF:
        return self._page().mapRect(QRectF(0, 0, _MAP.right() + 2, HEIGHT))

    def shine_source(self) -> QPointF:
        return self._page().map(_ROOM.center())

    def share_lines(self) -> list[str]:
        """What kind each move was, but never its direction."""
        marks = "".join(map(_shared_mark, self.view.history))
        marks = marks[:-1] + ("🚪" if self.view.escaped else "💀")
        return [marks[at : at + _SHARED_ROW] for at in range(0, len(marks), _SHARED_ROW)]

    def pad_uses(self) -> dict[Pad, Use]:
        return {Pad.DPAD: Use(tr("Walk")), Pad.X: Use(tr("Pencil"), Qt.Key.Key_M)}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.modifiers()
        if not self._acting or held & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif key == Qt.Key.Key_M:
            (self if self.sketch.hasFocus() else self.sketch).setFocus()
        elif key in ARROWS and held & Qt.KeyboardModifier.ShiftModifier:
            self.sketch.setFocus()  # it was meant as a wall, so it must not cost a move
            self.sketch.keyPressEvent(event)
        elif key not in _WALKING:
            event.ignore()
        elif not event.isAutoRepeat():  # a held key would spend every move on a wall
            self._walk(_WALKING[key])

    def resizeEvent(self, event: QResizeEvent) -> None:
        page = self._page()
        self.sketch.setGeometry(page.mapRect(_MAP).toRect())
        for door in self._doors:
            east, south = STEPS[door.side]
            centre = _ROOM.center() + QPointF(east, south) * 138
            spot = around(centre, 76 if east else 130, 76 if south else 130)
            door.setGeometry(page.mapRect(spot).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        view, accent = self.view, self.look.accent
        with painting(self) as painter:
            painter.setTransform(self._page())
            with saved(painter):
                painter.translate(_ROOM.center())
                paint_scene(painter, self.look.board, view, self._played)
            self._paint_moves(painter)
            heading = tr("The maze") if view.reveal else tr("Your map")
            line(painter, QRectF(_MAP.x(), 0, 390, 26), heading.upper(), fonts.kicker(), accent)
            if view.reveal:
                paint_reveal(painter, _MAP, view.reveal, self._played)
                paint_key(painter, _MARGIN, escaped=view.escaped)
                return
            top, font = _MARGIN.y(), fonts.text(14)
            for heading, words in _hints():
                area = QRectF(_MARGIN.x(), top, _MARGIN.width(), 20)
                line(painter, area, heading, fonts.text(14, fonts.BOLD), PAPER.ink)
                area = _MARGIN.adjusted(0, top + 22 - _MARGIN.y(), 0, 0)
                paragraph(painter, area, words, font, PAPER.ink_soft)
                top = painter.boundingRect(area, Qt.TextFlag.TextWordWrap, words).bottom() + 14

    def _page(self) -> QTransform:
        """From the board's own units to pixels."""
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        left, top = (self.width() - WIDTH * scale) / 2, (self.height() - HEIGHT * scale) / 2
        return QTransform(scale, 0, 0, scale, left, top)

    def _paint_moves(self, painter: QPainter) -> None:
        view, accent = self.view, self.look.accent
        words = tr("Moves left: {count}", count=view.moves_left).upper()
        line(painter, QRectF(0, 0, 140, 26), words, fonts.kicker(), accent)
        oil = view.moves_left / (view.moves_left + view.moves_used)
        meter(painter, QRectF(144, 9, SIDE - 144, 8), oil, accent, PAPER.well)
        strip, font = QRectF(0, _ROOM.bottom() + 6, 76, 24), fonts.text(13, fonts.MEDIUM)
        if view.history:
            line(painter, strip, tr("Last steps"), font, PAPER.ink_soft)
        else:
            words = tr("The shortest way out takes {count} moves.", count=view.shortest)
            line(painter, strip.adjusted(0, 0, SIDE - 76, 0), words, font, PAPER.ink_soft)
        for index, step in enumerate(view.history[-_LAST_STEPS:]):
            spot = around(QPointF(86 + 22 * index, strip.center().y()), 18)
            glyph = "close-thick" if step.bumped else ARROW_GLYPHS[step.direction]
            paint_glyph(painter, spot, glyph, PAPER.bad if step.bumped else PAPER.ink)

    def _walk(self, side: str) -> None:
        self.moved.emit({"direction": side})

    def _keep_drawing(self) -> None:
        self.hub.sound("click")
        self.noted.emit(msgspec.to_builtins(self.sketch.drawing))

    def _play_out(self, t: float) -> None:
        self._played = t
        self.update()


def _hints() -> list[tuple[str, str]]:
    if PROMPTS.on_pad:
        marks = tr("Mark a room with a dot, then a cross. Your ring is where you think you are.")
        drawing = tr(
            "Take up the pencil, and move it with the D-pad. "
            "Hold the right trigger as you push to draw a wall."
        )
        return [
            (tr("Walk"), tr("Push the D-pad towards a door.")),
            (tr("Your map"), marks),
            (tr("Pencil"), drawing),
        ]
    return [
        (tr("Walk"), tr("Arrows, WASD, or click a door.")),
        (
            tr("Draw by mouse"),
            tr(
                "Click or drag along a line for walls. Click a square for a dot or a cross. "
                "Drag your ring, or right-click."
            ),
        ),
        (
            tr("Draw by keys"),
            tr(
                "M takes up the pencil or puts it down. Arrows move it, Shift+arrow draws a wall, "
                "Space a dot, and Enter your ring. WASD still walk."
            ),
        ),
    ]


def _side_name(side: str) -> str:
    return {"north": tr("north"), "east": tr("east"), "south": tr("south"), "west": tr("west")}[
        side
    ]


def _shared_mark(step: Step) -> str:
    return "💥" if step.bumped else "👣" if step.visited else "🟪"


BOARD = MazeRunnerBoard
