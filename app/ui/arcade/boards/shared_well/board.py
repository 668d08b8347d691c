"""Shared Well's board: the well, the reveal, the ledger and a row of buckets to pick from."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QTransform

from app.arcade import Line
from app.arcade.game import ArcadeGame
from app.arcade.shared_well.rules import BUCKET, SEATS, WellView
from app.arcade.shared_well.village.minutes import Minutes
from app.ui.arcade.board import Board
from app.ui.arcade.boards.shared_well.art import paint_bucket, paint_well
from app.ui.arcade.boards.shared_well.panels import paint_ledger, paint_reveal
from app.ui.arcade.boards.shared_well.stances import stance
from app.ui.base.hub import Hub
from app.ui.i18n.prompts import Pad, Use
from app.ui.i18n.words import tr
from app.ui.kit.buttons import ENTER, Button, Pressable, Weight
from app.ui.kit.figures import paint_pick
from app.ui.kit.motion import Beat, Timeline, ease_out
from app.ui.kit.paint import CENTRE, line, painting, rounded
from app.ui.kit.skin import on_felt
from app.ui.kit.text import announce
from app.ui.theme import fonts
from app.ui.theme.tokens import Duration, Radius, mixed

_WIDTH, _HEIGHT, _PITCH = 920, 540, 66
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: 1,
}


class Bucket(Pressable):
    """The board keeps the focus and takes the keys, so the picked bucket shows the focus."""

    def __init__(self, board: "WellBoard", amount: int) -> None:
        super().__init__(tr("Bucket of {amount}", amount=amount), partial(board.pick, amount))
        self._board, self.amount = board, amount
        self.setParent(board)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    @property
    def ringed(self) -> bool:
        return self.hasFocus() or (self.isChecked() and self._board.hasFocus())

    def paint(self, painter: QPainter) -> None:
        style, face, picked = self._board.hub.table, self.face(), self.isChecked()
        self.paint_ring(painter, face, Radius.BUTTON, style.words)
        fill = mixed(style.panel, style.words, 0.12 * (self.hovered or picked))
        rounded(painter, face, Radius.BUTTON, fill)
        wide = face.width()
        pail = QRectF(face.x() + wide * 0.13, face.y() + wide * 0.08, wide * 0.74, wide * 0.76)
        painter.setOpacity(0.5 if self.barred and not picked else 1)
        paint_bucket(painter, pail, self.amount / BUCKET, self._board.look.board)
        painter.setOpacity(1)
        font = fonts.text(round(wide * 0.36), fonts.HEAVY)
        foot = face.adjusted(0, wide * 0.88, 0, 0)
        if picked:
            rounded(painter, foot, Radius.BUTTON, style.words)
            paint_pick(painter, face.topRight() + QPointF(-0.17, 0.17) * wide, wide * 0.42, style)
        line(painter, foot, str(self.amount), font, style.panel if picked else style.words, CENTRE)


class WellBoard(Board):
    view: WellView

    def __init__(self, hub: Hub, arcade_game: ArcadeGame, seat: int, names: Sequence[str]) -> None:
        super().__init__(hub, arcade_game, seat, names)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("The well. Pick 0 to 10 with digits or arrows, then Enter."))
        self.buckets = [Bucket(self, amount) for amount in range(BUCKET + 1)]
        self.draw = Button("", self._draw, Weight.FILLED, key=tr("Enter"), skin=on_felt(hub.table))
        self.draw.setParent(self)
        self.draw.arrows_move_focus = False
        self._timeline = Timeline(self, hub.sound, blocking=False)
        self._rounds: int | None = None
        self._talk: Sequence[Line] = ()
        self.amount, self._typed_one = 0, False
        self._level, self._dip, self._poured = 0.0, 0.0, 1.0

    def hear(self, talk: Sequence[Line]) -> None:
        """A new promise picks its bucket, so that Enter never breaks it by accident."""
        now = len(self.view.history)
        before, pledge = (Minutes(each, now).pledge(self.seat, now) for each in (self._talk, talk))
        self._talk = tuple(talk)
        if pledge is not None and pledge != before:
            self.pick(pledge)

    def happenings(self) -> Sequence[tuple[int, str]]:
        return [
            (played * SEATS, tr("Round {number}", number=played + 1))
            for played in range(self.view.round)
        ]

    def show_view(self, view: WellView, *, acting: bool, fresh: bool) -> None:
        self.view, before, self._rounds = view, self._rounds, len(view.history)
        if view.request is not None:
            self.amount = view.request
        elif before is None:
            self.amount = view.history[-1].asked[self.seat] if view.history else view.steady
        reason = tr("The game is over.") if view.over else tr("The others are still choosing.")
        for control in (*self.buckets, self.draw):
            control.bar("" if acting else reason)
        if fresh and before is not None and before < self._rounds:
            beats = [
                Beat(Duration.HIT, self._lower, sound="deal"),
                Beat(Duration.FLIP, self._refill, sound="heal"),
            ]
            self._timeline.play(beats, self.hub.pace)
        elif not self._timeline.running:
            self._level = view.level
        self.setAccessibleDescription(self._last_draws())
        self._show_pick()

    def status(self) -> str:
        view = self.view
        if view.over:
            return tr("The rains have come. You drew {total} in all.", total=view.totals[self.seat])
        if view.request is not None:
            return tr("You asked for {amount}. Waiting for the others…", amount=view.request)
        if not view.history and self.scored:
            return tr(
                "Round 1 of about 12. A fair share falls short of par: keep your word, "
                "then ask the neighbours for more."
            )
        return tr(
            "Round {number} of about 12. The well holds {level}. How much will you draw?",
            number=view.round,
            level=view.level,
        )

    def seat_caption(self, seat: int) -> str:
        view, total = self.view, self.view.totals[seat]
        if not view.over and seat not in view.waiting:
            return tr("{total} water · ready", total=total)
        word = stance(Minutes(self._talk, len(view.history)), seat, self.seat, self.names)
        if seat == self.seat and self.scored and not word:
            word = tr("par {par}", par=self.arcade_game.par(view))
        elif view.over:
            word = ""
        return " · ".join(filter(None, (tr("{total} water", total=total), word)))

    def pick(self, amount: int) -> None:
        self._typed_one = False
        if amount in self.view.amounts:
            self.amount = amount
            self.hub.sound("click")
            self._show_pick()
            announce(self, self.draw.words)

    def pad_uses(self) -> dict[Pad, Use]:
        return {Pad.A: Use(self.draw.words, Qt.Key.Key_Return), Pad.DPAD: Use(tr("Pick a bucket"))}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
            digit = key - Qt.Key.Key_0
            self.pick(BUCKET if self._typed_one and digit == 0 else digit)
            self._typed_one = digit == 1
        elif key in _STEPS:
            self.pick(self.amount + _STEPS[key])
        elif key not in ENTER:
            event.ignore()
        elif not event.isAutoRepeat():
            self.draw.click()

    def resizeEvent(self, event: QResizeEvent) -> None:
        place = self._placing().mapRect
        for bucket in self.buckets:
            bucket.setGeometry(place(QRectF(bucket.amount * _PITCH, 430, _PITCH, 88)).toRect())
        self.draw.setGeometry(place(QRectF(732, 443, 188, 62)).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._rounds is None:
            return
        view, style, colours = self.view, self.hub.table, self.look.board
        with painting(self) as painter:
            painter.setTransform(self._placing())
            paint_well(painter, self._level, view.capacity, self._dip, colours)
            paint_reveal(painter, view, self.names, self._poured, style, colours)
            paint_ledger(painter, view, self.names, style, colours)
            if not view.over:
                font = fonts.text(15, fonts.BOLD)
                under = QRectF(view.steady * _PITCH + 26, 517, 400, 20)
                words = tr("↑ {amount} each keeps the well from falling", amount=view.steady)
                line(painter, under, words, font, style.words)

    def _placing(self) -> QTransform:
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        x, y = (self.width() - _WIDTH * scale) / 2, (self.height() - _HEIGHT * scale) / 2
        return QTransform(scale, 0, 0, scale, x, y)

    def _last_draws(self) -> str:
        return ", ".join(
            tr("{name} drew {amount}", name=name, amount=amount)
            for played in self.view.history[-1:]
            for name, amount in zip(self.names, played.drawn, strict=True)
        )

    def _show_pick(self) -> None:
        for bucket in self.buckets:
            bucket.setChecked(bucket.amount == self.amount)
        self.draw.say(tr("Draw {amount}", amount=self.amount))
        self.update()

    def _draw(self) -> None:
        self._typed_one = False
        self.setFocus()
        self.hub.sound("flip")
        self.moved.emit({"amount": self.amount})

    def _lower(self, t: float) -> None:
        played = self.view.history[-1]
        self._level = played.level + (played.left - played.level) * ease_out(t)
        self._dip, self._poured = math.sin(math.pi * t) * (t < 1), t
        self.update()

    def _refill(self, t: float) -> None:
        left = self.view.history[-1].left
        self._level = left + (self.view.level - left) * ease_out(t)
        self.update()


BOARD = WellBoard
