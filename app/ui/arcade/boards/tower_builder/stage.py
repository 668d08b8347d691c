"""The building site: one big control that aims a block and drops it."""

from collections.abc import Callable
from functools import partial
from math import floor

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from app.arcade.tower_builder.physics import Placed
from app.arcade.tower_builder.view import Choice, Drop, TowerView
from app.ui.arcade.boards.tower_builder.pieces import Colours
from app.ui.arcade.boards.tower_builder.scene import HOVER, Scene
from app.ui.i18n.prompts import Pad, Use
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable
from app.ui.kit.motion import Beat
from app.ui.kit.paint import clip_rounded
from app.ui.kit.text import announce
from app.ui.theme.tokens import PAPER, Duration, Radius


class Stage(Pressable):
    def __init__(self, colours: Colours, drop: Callable[[], object]) -> None:
        super().__init__(tr("Building site"), drop)
        self._colours = colours
        self.view: TowerView | None = None
        self.caption = ""
        self.held: Choice | None = None
        self.aim = 0  # the held block's left edge
        self._motion: Callable[[QPainter], None] | None = None
        self.arrows_move_focus, self.once_per_double_click = False, True
        self.setMouseTracking(True)

    def scene(self) -> Scene:
        assert self.view
        return Scene(self.face(), self.view, self._colours)

    def hold(self, choice: Choice | None) -> None:
        """A block starts above the middle of the top, or where the one in hand was."""
        if choice and self.held:
            x = self.aim + (self.held.block.width - choice.block.width) // 2
        else:
            x = (choice.min_x + choice.max_x + 1) // 2 if choice else 0
        self.held = choice
        self.slide_to(x)

    def slide_to(self, x: int) -> None:
        name = tr("Building site")
        if self.held:
            self.aim = min(max(x, self.held.min_x), self.held.max_x)
            name = tr("Drop {block} at x = {x}", block=self.held.block.id, x=self.aim)
        if name != self.accessibleName():
            self.setAccessibleName(name)
            if self.held:
                announce(self, name)
        self.update()

    def beats(self, before: TowerView, after: TowerView) -> list[Beat]:
        """The last drop: the block lands, and perhaps the tower comes down."""
        drop = after.history[-1]
        beats = [Beat(Duration.LIFT, partial(self._frame, partial(self._land, before, drop)))]
        if drop.collapse:
            tumble = partial(self._frame, partial(self._tumble, after, drop))
            return [*beats, Beat(Duration.BOT, tumble, sound="faint")]
        return [
            *beats,
            Beat(Duration.BLINK, partial(self._frame, partial(self._rest, after)), sound="deal"),
        ]

    def paint(self, painter: QPainter) -> None:
        if self.view is None:
            return
        self.paint_ring(painter, self.face(), Radius.TOY_SHEET, PAPER.pick)
        clip_rounded(painter, self.face(), Radius.TOY_SHEET)
        if self._motion:
            self._motion(painter)
            return
        self._rest(self.view, 1, painter)
        if self.held:
            self.scene().paint_held(painter, Placed(self.held.block, self.aim), HOVER, ghost=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._follow(event)
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._follow(event)
        super().mousePressEvent(event)

    def pad_uses(self) -> dict[Pad, Use]:
        return {Pad.A: Use(tr("Drop"), Qt.Key.Key_Return), Pad.DPAD: Use(tr("Pick and slide"))}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()  # the board changes block with these
        else:
            super().keyPressEvent(event)

    def _follow(self, event: QMouseEvent) -> None:
        if self.held:
            left = self.scene().x_at(event.position().x()) - self.held.block.width / 2
            self.slide_to(floor(left + 0.5))

    def _frame(self, draw: Callable[[float, QPainter], None], t: float) -> None:
        self._motion = partial(draw, t) if t < 1 else None
        self.update()

    def _backdrop(self, view: TowerView, painter: QPainter) -> Scene:
        scene = Scene(self.face(), view, self._colours)
        scene.paint_site(painter)
        scene.paint_caption(painter, self.caption or tr("Height {height}", height=view.height))
        scene.paint_chances(painter)
        scene.paint_tower(painter)
        scene.paint_readings(painter)
        return scene

    def _rest(self, view: TowerView, _t: float, painter: QPainter) -> None:
        self._backdrop(view, painter)

    def _land(self, before: TowerView, drop: Drop, t: float, painter: QPainter) -> None:
        scene = self._backdrop(before, painter)
        scene.paint_held(painter, drop.placed, HOVER * (1 - t * t), ghost=False)

    def _tumble(self, after: TowerView, drop: Drop, t: float, painter: QPainter) -> None:
        assert drop.collapse
        self._backdrop(after, painter).paint_tumble(painter, drop.collapse, t)
