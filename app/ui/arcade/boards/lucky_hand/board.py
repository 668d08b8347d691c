"""The player's dice and buttons, and what is animated when."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from app.arcade.game import ArcadeGame
from app.arcade.lucky_hand.rules import DICE, Result
from app.arcade.lucky_hand.showdown import Dice, Rank
from app.arcade.lucky_hand.view import View
from app.ui.arcade.board import Board
from app.ui.arcade.boards.lucky_hand import wording
from app.ui.arcade.boards.lucky_hand.pieces import Die
from app.ui.arcade.boards.lucky_hand.scene import HEIGHT, LAST_HAND, MIDDLE, WIDTH, Scene
from app.ui.base.hub import Hub
from app.ui.i18n.words import game_name, tr
from app.ui.kit.buttons import ENTER, Button, Pressable, Weight
from app.ui.kit.motion import Beat, Timeline
from app.ui.kit.paint import painting
from app.ui.kit.skin import on_felt
from app.ui.kit.text import announce
from app.ui.theme.tokens import Duration

# Each action's key and its column; those that share a column are never on show together.
_BUTTONS = {
    "fold": ("F", -1),
    "check": ("C", 0),
    "call": ("C", 0),
    "keep": ("K", 0),
    "bet": ("B", 1),
    "raise": ("R", 1),
}


class LuckyHandBoard(Board):
    view: View

    def __init__(self, hub: Hub, arcade_game: ArcadeGame, seat: int, names: Sequence[str]) -> None:
        super().__init__(hub, arcade_game, seat, names)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(game_name(arcade_game))
        self.dice = [
            Die(die, partial(self._play, "reroll", die=die), hub.table, self.look.board)
            for die in range(1, DICE + 1)
        ]
        self.buttons = {
            action: Button(
                wording.action_name(action),
                partial(self._play, action),
                Weight.OUTLINED if column else Weight.FILLED,
                key=key,
                skin=on_felt(hub.table),
            )
            for action, (key, column) in _BUTTONS.items()
        }
        self.last_hand = QWidget()  # the painted panel, for screen readers
        for widget in (self.last_hand, *self.dice, *self.buttons.values()):
            widget.setParent(self)
        # The others play on during a showdown, so it has a timeline that they do not cut.
        self._showdown = Timeline(self, hub.sound)
        self._flourish = Timeline(self, hub.sound, blocking=False)
        self._ending: Result | None = None
        self._held: tuple[Dice, Rank | None] = (), None  # the player's, in that hand
        self._acting, self._revealed, self._slide = False, 1.0, 1.0

    def show_view(self, view: View, *, acting: bool, fresh: bool) -> None:
        before = self.view if fresh else view
        self.view, self._acting = view, acting
        if len(view.results) > len(before.results):
            self._end_hand(before)
        elif len(view.acts) > len(before.acts) and not self._ending:
            self._show_act()
        self._refresh()

    def status(self) -> str:
        view = self.view
        if self._ending:
            return wording.result_words(self._ending, self.names)
        hand = tr("Hand {hand} of {hands}.", hand=view.hand, hands=view.hands)
        if view.acts and view.acts[-1].seat != self.seat:
            hand += f" {self.names[view.acts[-1].seat]}: {wording.act_name(view.acts[-1])}."
        return f"{hand} {wording.prompt(view, self.names)}"

    def revealing(self) -> bool:
        return self._ending is not None

    def seat_caption(self, seat: int) -> str:
        view, chips = self.view, self.view.chips[seat]
        if not chips:
            return tr("All in") if view.paid[seat] else tr("Out of chips")
        words = tr("1 chip") if chips == 1 else tr("{count} chip|{count} chips", count=chips)
        return tr("{chips} · Dealer", chips=words) if seat == view.dealer else words

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Pressable] = {ord(str(die.number)): die for die in self.dice}
        keys |= {ord(each.key): each for each in self.buttons.values() if each.isVisible()}
        for free in ("check", "keep"):  # Enter never spends a chip
            if free in self.view.legal:
                keys |= dict.fromkeys(ENTER, self.buttons[free])
        chord = event.modifiers() & ~(
            Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier
        )
        if event.key() in keys and not chord and not event.isAutoRepeat():
            keys[event.key()].click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        places: dict[QWidget, QRectF] = {self.last_hand: LAST_HAND}
        for index, die in enumerate(self.dice):
            places[die] = QRectF(MIDDLE - 150 + index * 100, 380, 100, 118)
        for action, (_, column) in _BUTTONS.items():
            places[self.buttons[action]] = QRectF(MIDDLE - 114 + column * 232, 498, 228, 58)
        for widget, place in places.items():
            widget.setGeometry(self._fit().mapRect(place).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.view
        with painting(self) as painter:
            painter.setTransform(self._fit())
            scene = Scene(painter, view, self.names, self.hub.table, self.look.board)
            scene.paint_last_hand()
            if self._ending:
                scene.paint_showdown(self._ending, self._held[1], self._revealed)
            elif view.phase == "over":
                scene.paint_showdown(view.results[-1], view.rank, 1)
            else:
                scene.paint_hand(self._slide)

    def _fit(self) -> QTransform:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        left, top = (self.width() - WIDTH * scale) / 2, (self.height() - HEIGHT * scale) / 2
        return QTransform(scale, 0, 0, scale, left, top)

    def _play(self, action: str, **more: int) -> None:
        self.setFocus()
        self.moved.emit({"action": action, **more})

    def _refresh(self) -> None:
        view, acting = self.view, self._acting and not self._ending
        waiting = tr("The game is over.") if view.turn is None else tr("It is not your turn.")
        offered = {"fold", "call", "raise"} if any(view.staked) else {"fold", "check", "bet"}
        if view.phase == "reroll":
            offered = {"keep"}
        if self._ending or view.phase == "over" or self.seat not in view.still_in:
            offered = set()
        for action, button in self.buttons.items():
            cost = view.legal.get(action, 0)
            button.say(wording.action_name(action, cost, all_in=0 < cost == view.chips[self.seat]))
            button.bar(tr(view.barred.get(action, "")) if acting else waiting)
            self._reveal(button, action in offered)
        faces = self._held[0] if self._ending else view.dice
        for die in self.dice:
            die.bar(tr(view.barred.get("reroll", "")) if acting else waiting)
            self._reveal(die, bool(faces))
            if faces:
                folded = not self._ending and self.seat not in view.still_in
                die.show_face(faces[die.number - 1], folded=folded)
        self.setAccessibleDescription(wording.rank_name(view.rank) if view.rank else "")
        if view.results:
            self.last_hand.setAccessibleName(wording.result_words(view.results[-1], self.names))
        self.update()

    def _reveal(self, control: QWidget, shown: bool) -> None:
        if control.hasFocus() and not shown:
            self.setFocus()
        control.setVisible(shown)

    def _show_act(self) -> None:
        act = self.view.acts[-1]
        if act.die and act.seat == self.seat:
            beat = Beat(Duration.HIT, self.dice[act.die - 1].roll, sound="flip")
        elif act.cost:
            beat = Beat(Duration.LUNGE, self._carry_out, sound="coin")
        elif act.die:
            beat = Beat(Duration.HIT, self._carry_out, sound="flip")
        else:
            beat = Beat(sound="click")
        self._flourish.play([beat], self.hub.pace)

    def _end_hand(self, before: View) -> None:
        self._flourish.finish()
        self._showdown.finish()
        self._ending = result = self.view.results[-1]
        shown = [(each.dice, each.rank) for each in result.shown if each.seat == self.seat]
        self._held = shown[0] if shown else (before.dice, before.rank)
        sound = "heal" if result.net[self.seat] > 0 else "flip"
        length = Duration.CELEBRATE * (2 if result.shown else 1)
        beats = [Beat(length, self._lift_cups, sound=sound), Beat(begin=self._deal)]
        if not self.hub.pace:  # the frame will never see the showdown as the status
            announce(self, self.status())
        self._showdown.play(beats, self.hub.pace)

    def _deal(self) -> None:
        self._ending = None
        self._refresh()
        if self.hub.pace:
            announce(self, self.status())
        self.revealed.emit()
        if self.view.phase != "over" and self.isVisible():
            self._flourish.play([Beat(Duration.HIT, self._roll_all, sound="deal")], self.hub.pace)

    def _lift_cups(self, t: float) -> None:
        self._revealed = t
        self.update()

    def _carry_out(self, t: float) -> None:
        self._slide = t
        self.update()

    def _roll_all(self, t: float) -> None:
        for die in self.dice:
            die.roll(t)


BOARD = LuckyHandBoard
