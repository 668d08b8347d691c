"""The site and the tray together: keys, words and the review."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from app.arcade.game import ArcadeGame
from app.arcade.tower_builder.physics import Collapse
from app.arcade.tower_builder.view import Choice, TowerView
from app.ui.arcade.board import Board
from app.ui.arcade.boards.tower_builder.stage import Stage
from app.ui.arcade.boards.tower_builder.tray import Tray
from app.ui.base.hub import Hub
from app.ui.i18n.prompts import by_device
from app.ui.i18n.words import tr
from app.ui.kit.buttons import RING
from app.ui.kit.motion import Timeline

_SLIDES: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_TURNS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_STAGE_SHARE, _GAP = 0.6, 8


class TowerBoard(Board):
    takes_back = reviews = True
    view: TowerView

    def __init__(self, hub: Hub, arcade_game: ArcadeGame, seat: int, names: Sequence[str]) -> None:
        super().__init__(hub, arcade_game, seat, names)
        self.stage = Stage(self.look.board, self._drop)
        self.tray = Tray(self.look.board, self._pick)
        self.stage.setParent(self)
        self.tray.setParent(self)
        self.setFocusProxy(self.stage)
        self._timeline = Timeline(self, hub.sound, blocking=False)
        self._acting = False
        self._answer: TowerView | None = None

    def show_view(self, view: TowerView, *, acting: bool, fresh: bool) -> None:
        self._timeline.finish()
        before = self.stage.view
        self.view, self._acting, self._answer = view, acting, None
        self._display(view, "")
        if fresh and before and view.history:
            self._timeline.play(self.stage.beats(before, view), self.hub.pace)

    def show_answer(self, views: Sequence[TowerView]) -> None:
        self._answer = views[-1]
        self._display(self._answer, tr("One way to do it"))
        beats = [beat for pair in pairwise(views) for beat in self.stage.beats(*pair)]
        self._timeline.play(beats, self.hub.pace)

    def status(self) -> str:
        view = self.view
        if self._answer:
            order = ", ".join(storey.block.id for storey in self._answer.tower)
            return tr("From the base up: {blocks}.", blocks=order)
        height = tr("Height {height} of {target}.", height=view.height, target=view.target)
        if view.solved:
            return tr("The tower stands at the target of {target}.", target=view.target)
        if not self._acting:
            height = tr(
                "Best height {best} of {target}.", best=view.best_height, target=view.target
            )
        if view.history and (collapse := view.history[-1].collapse):
            left = tr("Collapses left: {count}.", count=view.collapses_left)
            return f"{_cause(collapse)}\n{height} {left}"
        if not self._acting:
            return height
        return f"{height}\n" + by_device(
            tr("Pick with 1 to 8, slide with the arrows, drop with Enter."),
            tr("Up and Down pick a block, and Left and Right slide it."),
        )

    def size_words(self) -> str:
        return tr("{count} blocks", count=len(self.view.blocks))

    def shine_source(self) -> QPointF:
        stage = QRectF(self.stage.geometry())
        return stage.center() - QPointF(0, stage.height() * 0.2)

    def show_sticker(self, pressed: float) -> None:
        words = tr("Solved · {count} move|Solved · {count} moves", count=len(self.view.history))
        self.tray.show_sticker(words, self.look.accent, pressed)

    def share_lines(self) -> list[str]:
        drops = "".join("💥" if drop.collapse else "🧱" for drop in self.view.history)
        end = "🏁" if self.view.solved else "🚧"
        return [f"{drops}{end} {self.view.best_height}/{self.view.target}"]

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = min(self.height(), round(self.width() * 0.7))
        top, split = (self.height() - height) // 2, round(self.width() * _STAGE_SHARE)
        self.stage.setGeometry(0, top, split, height)
        rest = self.width() - split - _GAP
        self.tray.setGeometry(split + _GAP, top + RING, rest, height - 2 * RING)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        socket = self.tray.sockets.get(f"B{key - Qt.Key.Key_0}")
        if not self._acting or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif socket:
            socket.click()
        elif key in _SLIDES:
            self.stage.slide_to(self.stage.aim + _SLIDES[key])
        elif key in _TURNS:
            self._turn(_TURNS[key])
        else:
            event.ignore()

    def _display(self, view: TowerView, caption: str) -> None:
        self.stage.view, self.stage.caption = view, caption
        self.tray.show_view(view, acting=self._acting)
        self._hold(None)

    def _hold(self, choice: Choice | None) -> None:
        idle = tr("Pick a block from the tray first.") if self._acting else tr("The game is over.")
        self.stage.hold(choice)
        self.stage.bar("" if choice else idle)
        self.tray.show_pick(choice.block.id if choice else None)

    def _pick(self, name: str) -> None:
        self.hub.sound("click")
        self._hold(next(choice for choice in self.view.choices if choice.block.id == name))
        clicked = self.tray.sockets[name].underMouse()
        reasons = Qt.FocusReason
        self.stage.setFocus(reasons.MouseFocusReason if clicked else reasons.ShortcutFocusReason)

    def _turn(self, step: int) -> None:
        choices, held = self.view.choices, self.stage.held
        index = choices.index(held) + step if held else min(step, 0)
        self._pick(choices[index % len(choices)].block.id)

    def _drop(self) -> None:
        if held := self.stage.held:
            self.moved.emit({"block": held.block.id, "x": self.stage.aim})


def _cause(collapse: Collapse) -> str:
    if collapse.at == "base":
        return tr("The whole tower tipped off the base.")
    if collapse.cause == "balance":
        return tr("The load on {block} tipped over its edge.", block=collapse.at)
    return tr(
        "{block} was crushed: it bears {strength}, not {load}.",
        block=collapse.at,
        strength=collapse.fallen[0].block.strength,
        load=collapse.load.weight,
    )


BOARD = TowerBoard
