"""The buttons under a replay."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QPainter

from app.ui.base.felt_page import FeltPage
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.motion import Beat, Timeline
from app.ui.kit.paint import CENTRE, line
from app.ui.theme import fonts
from app.ui.theme.tokens import Duration


class ReplayControls:
    """Steps through `length` turns, or plays them. The page shows and acts out each turn."""

    def __init__(
        self, page: FeltPage[Any], show: Callable[[int], None], act: Callable[[int], list[Beat]]
    ) -> None:
        self._page, self._show, self._act = page, show, act
        self._timeline = Timeline(page, page.hub.sound, blocking=False)
        self._pause = QTimer(page, singleShot=True, interval=Duration.HIT)
        self._pause.timeout.connect(self._carry_on)
        self.turn = self._length = self._turns = 0
        self.playing = False
        self._words = QRect()
        self.note = ""
        skin = page.skin
        self.restart = Button(tr("Restart"), lambda: self._jump(0), icon="skip-previous", skin=skin)
        self.back = Button(
            tr("Step back"), lambda: self._jump(self.turn - 1), icon="step-backward", skin=skin
        )
        self.play = Button(
            tr("Watch"), self._toggle, Weight.FILLED, icon="play", key=tr("Enter"), skin=skin
        )
        self.step = Button(tr("Step"), self._step, icon="step-forward", skin=skin)
        self.done = Button(tr("Done"), page.hub.back, key=tr("Esc"), skin=skin)
        self.buttons = self.restart, self.back, self.play, self.step, self.done
        for button in self.buttons:
            button.setParent(page)
            button.arrows_move_focus = button.once_per_double_click = False
        page.default = self.play
        page.keys = {Qt.Key.Key_Left: self.back.click, Qt.Key.Key_Right: self.step.click}

    def open(self, length: int, note: str = "", turns: int | None = None) -> None:
        """`turns` is fewer than `length` if the last step is no turn, as a winning throw is not."""
        self._turns = length if turns is None else turns
        self._length, self.note = length, note
        self._jump(0)
        if note:  # someone else's result plays by itself
            self.play.click()

    @property
    def position(self) -> str:
        return tr("Turn {turn} of {all}", turn=min(self.turn, self._turns), all=self._turns)

    def arrange(self, room: QRect) -> None:
        width, height = room.width() // 6, round(60 * self._page.unit)
        for index, button in enumerate(self.buttons):
            left = room.x() + width // 2 + index * width
            button.setGeometry(left, room.bottom() - height - 6, width, height)
        self._words = room.adjusted(0, 0, 0, -height - 6)

    def paint(self, painter: QPainter) -> None:
        font = fonts.text(round(18 * self._page.unit), fonts.BOLD)
        words = " · ".join(filter(None, (self.position, self.note)))
        line(painter, self._words.toRectF(), words, font, self._page.table.words, CENTRE)

    def _jump(self, turn: int) -> None:
        self._timeline.finish()
        self.playing, self.turn = False, turn
        self._show(turn)
        self._refresh()

    def _toggle(self) -> None:
        if self.turn == self._length:
            self._jump(0)
        self.playing = not self.playing
        self._carry_on()

    def _step(self) -> None:
        self._timeline.finish()
        self.turn += 1
        self._refresh()
        ending = Beat(begin=partial(self._show, self.turn)), Beat(begin=self._pause.start)
        self._timeline.play([*self._act(self.turn), *ending], self._page.hub.pace)

    def _carry_on(self) -> None:
        self.playing &= self.turn < self._length and self._page.isVisible()
        self._refresh()
        if self.playing and not self._timeline.running:
            self._step()

    def _refresh(self) -> None:
        self.play.glyph = "pause" if self.playing else "play"
        self.play.say(tr("Pause") if self.playing else tr("Watch"))
        for button in (self.restart, self.back):
            button.bar("" if self.turn else tr("This is the start."))
        self.step.bar(tr("This is the end.") if self.turn == self._length else "")
        self._page.update(self._words)
