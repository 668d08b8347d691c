"""A puzzle on its desk: the folio line, the board and the dock."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from app.arcade import Move
from app.play.arcade.local_session import LocalSession
from app.play.arcade.steps import Steps
from app.play.game import today
from app.ui.arcade.board import Board, board_for
from app.ui.arcade.dress import dressed
from app.ui.arcade.puzzles.bests import best_line, is_best
from app.ui.arcade.puzzles.folio import Folio, count_words
from app.ui.arcade.result_sheet import show_result
from app.ui.arcade.shine import paint_shine
from app.ui.base.hub import Hub
from app.ui.base.paper_page import Paper
from app.ui.base.routes import Place
from app.ui.battle.effects_layer import Flash
from app.ui.i18n.words import game_name, game_words, tr
from app.ui.kit.buttons import Button, Weight, icon_button
from app.ui.kit.layout import Rule, Tall, column, discard, holding, row, tab_in_reading_order
from app.ui.kit.motion import Beat, Timeline, span
from app.ui.kit.paint import CENTRE
from app.ui.kit.sheet import Overlay, Sheet, notice, question
from app.ui.kit.skin import ON_PAPER
from app.ui.kit.text import announce, label, title
from app.ui.theme import fonts
from app.ui.theme.tokens import Duration


class PuzzlePage(Paper[LocalSession]):
    remembered = needs_starter = False
    session: LocalSession
    board: Board

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.paused = False
        self._desk = column()
        self._page: QWidget | None = None
        self.setLayout(self._desk)
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._tick)
        self._shine, self._timeline = Flash(self), Timeline(self, hub.sound)

    def enter(self) -> None:
        again = self._page is not None and self.session is self.subject
        self.session = session = self.subject
        self.board = board_for(self.hub, session.arcade_game, session.seat, [tr("You")])
        self.board.moved.connect(self._play)
        self.board.noted.connect(self._note)
        self._steps = Steps(session, takes_back=self.board.takes_back)
        self.paused = False
        self._lay_out()
        self._show(fresh=False)
        self.board.show_notes(session.notes)
        self._refresh_dock()
        self.folio.show_puzzle(session, self.board)
        self._press_stamp(1)
        tab_in_reading_order(self)
        if session.closed and not again:
            self.show_result(fresh=False)

    def _lay_out(self) -> None:
        """Afresh for each puzzle, as each dresses it in its own way."""
        self.folio, self._blind = Folio(), title(tr("Paused"), 40)
        self._blind.setAlignment(CENTRE)
        self.status = label("", fonts.text(15, fonts.MEDIUM))
        self.status.setFixedHeight(46)
        button = partial(Button, height=46)
        self.leave = button("", self._give_up_or_review, Weight.QUIET)
        self.undo, self.redo = (
            button(tr("Undo"), self._step_back),
            button(tr("Redo"), self._step_on),
        )
        self.undo.once_per_double_click = self.redo.once_per_double_click = False
        self.restart = button(tr("Restart"), self._offer_restart)
        self.slot = button("", self._pause_or_share)
        self.keys = {Qt.Key.Key_P: self.slot.click}
        rules = icon_button(tr("Rules"), "help-circle-outline", self._show_rules, ON_PAPER)
        buttons = self.leave, self.undo, self.redo, self.restart, self.slot
        content = column(
            row(self.folio, rules, gap=0, grow=(1,)),
            Rule(),
            4,
            Tall(self.board),
            Tall(self._blind),
            4,
            row(self.status, *buttons, gap=0, grow=(1,)),
            gap=0,
        )
        content.setContentsMargins(26, 12, 26, 8)
        if self._page:
            self._page.setParent(None)
            discard(self._page)
        self._page = holding(content)
        self._desk.addWidget(self._page)
        self._page.show()
        dressed(self, self.board.look)
        # Nothing moves when the slot's words change.
        self.slot.keep_room_for(tr("Pause"), tr("Resume"), tr("Share result"))

    def take_focus(self) -> None:
        (self.slot if self.paused else self.board).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._clock.isActive():
            self._clock.stop()
            self.paused = True
            self.hub.attempt(self.session.keep)
            self._refresh_dock()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo.click()
        elif event.matches(QKeySequence.StandardKey.Redo) or QKeySequence(
            event.keyCombination()
        ) == QKeySequence("Ctrl+Y"):
            self.redo.click()
        else:
            super().keyPressEvent(event)

    def _show(self, *, fresh: bool) -> None:
        self.board.show_view(self.session.view, acting=not self.session.closed, fresh=fresh)
        self._refresh_dock()
        announce(self, self.status.text())
        if fresh and self.session.closed:
            self._celebrate()

    def _refresh_dock(self) -> None:
        steps, over = self._steps, self.session.closed
        self.board.setVisible(not self.paused)
        self._blind.setVisible(self.paused)
        self.status.setText(self.board.status())
        stuck = (
            tr("The game is over.") if over else tr("The game is paused.") if self.paused else ""
        )
        nothing = tr("Nothing to undo. A move that showed you something stays made.")
        self.undo.bar(stuck or ("" if steps.can_undo else nothing))
        self.redo.bar(stuck or ("" if steps.can_redo else tr("Nothing to redo.")))
        made = tr("Nothing to restart. A move that showed you something stays made.")
        marked = steps.can_restart and self.board.has_marks()
        self.restart.bar(stuck or ("" if marked else made))
        self.slot.say(tr("Share result") if over else tr("Resume") if self.paused else tr("Pause"))
        self.leave.say(tr("Review") if over else tr("Give up"))
        self.leave.setVisible(self.board.reviews if over else self.board.look.family == "toybox")
        if over or self.paused:
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()
        self.folio.update()

    def _tick(self) -> None:
        self.session.seconds += not self.window().findChild(Overlay)
        self.folio.update()

    def _play(self, move: Move) -> None:
        if self._try(partial(self._steps.play, move)):
            self._show(fresh=True)

    def _note(self, notes: dict[str, Any]) -> None:
        self._try(partial(self._steps.note, notes))
        self._refresh_dock()

    def _step_back(self) -> None:
        self._retrace(self._steps.undo)

    def _step_on(self) -> None:
        self._retrace(self._steps.redo)

    def _offer_restart(self) -> None:
        restart = partial(self._retrace, self._steps.restart)
        if not self._steps.can_take_back:
            restart()
            self.hub.toast(tr("Your notes are rubbed out. Undo brings them back."), "eraser")
        elif self.session.assisted:
            restart()
        else:
            body = tr("The game will count as assisted, and earn no par and no best.")
            self._cover(question(tr("Restart?"), body, tr("Restart"), restart))

    def _retrace(self, step: Callable[[], object]) -> None:
        moves = self.session.moves
        self._try(step)
        if self.session.moves != moves:
            self._show(fresh=self.session.moves > moves)
        self.board.show_notes(self.session.notes)
        self._refresh_dock()

    def _try(self, work: Callable[[], object]) -> bool:
        return self.hub.attempt(lambda: (work(), True)[1]) is True

    def _cover(self, sheet: Sheet) -> None:
        self.hub.cover(dressed(sheet, self.board.look))

    def _pause_or_share(self) -> None:
        if self.session.closed:
            self.hub.copy(self._boast())
        else:
            self.paused = not self.paused
            self.hub.attempt(self.session.keep)
            self._refresh_dock()
            self.take_focus()

    def _give_up_or_review(self) -> None:
        if self.session.closed:
            self.board.show_answer(self.session.answer())
            self.status.setText(self.board.status())
        else:
            body = tr("It ends unsolved and scores nothing, and you see how it can be done.")
            if score := self.session.score_if_given_up:
                body = tr(
                    "It ends unsolved and scores {score}, and you see how it can be done.",
                    score=score,
                )
            self._cover(question(tr("Give up?"), body, tr("Give up"), self._give_up))

    def _give_up(self) -> None:
        if self._try(partial(self.session.keep, give_up=True)):
            self.paused = False
            self._show(fresh=False)
            self._give_up_or_review()
            self.hub.cheer(self.session.rewards)

    def _show_rules(self) -> None:
        arcade_game = self.session.arcade_game
        self._cover(notice(game_name(arcade_game), game_words(arcade_game, "rules")))

    def _solved(self) -> bool:
        return bool(self.session.outcome and self.session.outcome.solved)

    def _press_stamp(self, pressed: float) -> None:
        self.folio.stamped = pressed * self._solved()
        self.board.show_sticker(self.folio.stamped)
        self.folio.update()

    def _celebrate(self) -> None:
        def frame(t: float) -> None:
            self._press_stamp(span(t, 0.45, 0.75))
            source = self.board.mapTo(self, self.board.shine_source())
            draw = partial(paint_shine, source=source, t=t, look=self.board.look)
            self._shine.cover(draw, shown=t < 1 and self._solved())

        beats = [
            Beat(Duration.CELEBRATE, frame),
            Beat(Duration.LUNGE),
            Beat(begin=self.show_result),
        ]
        self._timeline.play(beats, self.hub.pace)

    def show_result(self, *, fresh: bool = True) -> None:
        hub, session = self.hub, self.session
        actions: dict[str, Callable[[], object]] = {tr("Share result"): self.slot.click}
        if self.board.reviews:
            actions[tr("Review")] = self.leave.click
        if session.daily == today(hub.game):
            actions[tr("The Dailies")] = partial(hub.go, Place.DAILIES)
        else:
            actions[tr("Play another")] = lambda: hub.go(
                Place.PUZZLE, LocalSession(hub.game, session.arcade_game)
            )
        best = best_line(hub.save, session.arcade_game, daily=bool(session.daily))
        if is_best(session):
            best = f"{tr('Your best yet!')} {best}"
        if self.isVisible():
            show_result(hub, session, self.board, actions, remark=best, fresh=fresh)

    def _boast(self) -> str:
        session = self.session
        score = tr("Score {score}", score=session.outcome.scores[0] if session.outcome else 0)
        heading = f"Gamr {session.arcade_game.name} {session.daily or tr('Endless')}"
        return "\n".join([heading, *self.board.share_lines(), f"{score} · {count_words(session)}"])
