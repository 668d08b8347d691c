"""A puzzle on its desk: the folio line, the board and the dock."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent

from app.arcade import Move
from app.core.wording import clock_words
from app.play.arcade.local_session import LocalSession
from app.ui.arcade.board import Board, board_for
from app.ui.arcade.result_sheet import show_result
from app.ui.art.effects import paint_confetti
from app.ui.base.hub import Hub
from app.ui.base.paper_page import Paper
from app.ui.base.routes import Place
from app.ui.battle.effects_layer import Flash
from app.ui.i18n.words import long_date, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure
from app.ui.kit.layout import column, discard, holding, row, tab_in_reading_order
from app.ui.kit.motion import Beat, Timeline, overshoot, span
from app.ui.kit.paint import CENTRE, RIGHT, around, clip_rounded, line, painting, rounded, saved
from app.ui.kit.sheet import Overlay, notice, question
from app.ui.kit.text import announce, label, title
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration, Radius


class PuzzlePage(Paper[LocalSession]):
    remembered = needs_starter = False
    session: LocalSession
    board: Board

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._undo: list[dict[str, Any]] = []
        self._redo: list[dict[str, Any]] = []
        self._retake: list[Move] = []
        self._stamped, self.paused = 0.0, False
        self._folio = Figure(self._paint_folio, None, 50)
        self._well = column()
        self._holder = holding(self._well)
        self._blind = title(tr("Paused"), 40)
        self._blind.setAlignment(CENTRE)
        self.status = label("", fonts.text(15, fonts.MEDIUM))
        self.status.setFixedHeight(46)
        self.undo = Button(tr("Undo"), self._step_back, icon="undo")
        self.redo = Button(tr("Redo"), self._step_on, icon="redo")
        self.leave = Button("", self._give_up_or_review, Weight.QUIET)
        self.slot = Button("", self._pause_or_share, Weight.OUTLINED)
        self.undo.once_per_double_click = self.redo.once_per_double_click = False
        rules = Button(tr("Rules"), self._show_rules, Weight.QUIET)
        dock = row(
            self.status, rules, self.leave, self.undo, self.redo, self.slot, gap=0, grow=(1,)
        )
        content = column(self._folio, self._holder, self._blind, dock, gap=4)
        content.setContentsMargins(26, 12, 26, 8)
        content.setStretch(1, 1)
        content.setStretch(2, 1)
        self.setLayout(content)
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._tick)
        self._shine, self._timeline = Flash(self), Timeline(self, hub.sound)
        self.keys = {Qt.Key.Key_P: self.slot.click}

    def enter(self) -> None:
        if hasattr(self, "board"):
            discard(self.board)
        self.session = session = self.subject
        self.board = board_for(self.hub, session.arcade_game, session.seat, [tr("You")])
        self.board.moved.connect(self._play)
        self.board.noted.connect(self._note)
        self._well.addWidget(self.board)
        self._undo, self._redo, self._retake = [], [], []
        self.paused, self._stamped = False, float(session.closed)
        self._show(fresh=False)
        self.board.show_notes(session.notes)
        tab_in_reading_order(self)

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

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        look, sheet = self.board.look, self.sheet()
        with painting(self) as painter:
            if look.family == "toybox":
                rounded(painter, sheet, Radius.SHEET, look.board.get("insert", PAPER.card))
            clip_rounded(painter, sheet, Radius.SHEET)
            painter.fillRect(QRectF(sheet.x(), sheet.y(), sheet.width(), 6), look.accent)

    def _show(self, *, fresh: bool) -> None:
        self.board.show_view(self.session.view, acting=not self.session.closed, fresh=fresh)
        self._refresh_dock()
        announce(self, self.status.text())

    def _refresh_dock(self) -> None:
        session, over = self.session, self.session.closed
        self._holder.setVisible(not self.paused)
        self._blind.setVisible(self.paused)
        self.status.setText(self.board.status())
        takes_back = self.board.takes_back and not session.daily and session.moves
        stuck = (
            tr("The game is over.") if over else tr("The game is paused.") if self.paused else ""
        )
        nothing = tr("Nothing to undo. A move that showed you something stays made.")
        self.undo.bar(stuck or ("" if self._undo or takes_back else nothing))
        self.redo.bar(stuck or ("" if self._redo or self._retake else tr("Nothing to redo.")))
        self.slot.say(tr("Share result") if over else tr("Resume") if self.paused else tr("Pause"))
        self.leave.say(tr("Review") if over else tr("Give up"))
        self.leave.setVisible(self.board.reviews if over else self.board.look.family == "toybox")
        if over or self.paused:
            self._clock.stop()
        elif not self._clock.isActive():
            self._clock.start()
        self._folio.update()

    def _tick(self) -> None:
        self.session.seconds += not self.window().findChild(Overlay)
        self._folio.update()

    def _play(self, move: Move, *, redone: bool = False) -> None:
        if self._try(partial(self.session.play, move)):
            self._undo, self._redo = [], []
            self._retake = self._retake if redone else []
            self._show(fresh=True)
            if self.session.closed:
                self._celebrate()

    def _try(self, work: Callable[[], object]) -> bool:
        return self.hub.attempt(lambda: (work(), True)[1]) is True

    def _note(self, notes: dict[str, Any]) -> None:
        self._undo.append(self.session.notes)
        self._redo = []
        self._keep_notes(notes)

    def _keep_notes(self, notes: dict[str, Any]) -> None:
        self.session.notes = notes
        self.hub.attempt(self.session.keep)
        self._refresh_dock()

    def _swap_notes(self, source: list[dict[str, Any]], other: list[dict[str, Any]]) -> None:
        other.append(self.session.notes)
        notes = source.pop()
        self.board.show_notes(notes)
        self._keep_notes(notes)

    def _step_back(self) -> None:
        if self._undo:
            self._swap_notes(self._undo, self._redo)
        elif move := self.hub.attempt(self.session.take_back):
            self._retake.append(move)
            self._show(fresh=False)

    def _step_on(self) -> None:
        if self._redo:
            self._swap_notes(self._redo, self._undo)
        else:
            self._play(self._retake.pop(), redone=True)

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
            self.hub.cover(question(tr("Give up?"), body, tr("Give up"), self._give_up))

    def _give_up(self) -> None:
        if self._try(partial(self.session.keep, give_up=True)):
            self.paused = False
            self._show(fresh=False)
            self._give_up_or_review()

    def _show_rules(self) -> None:
        arcade_game = self.session.arcade_game
        self.hub.cover(notice(arcade_game.name, tr(arcade_game.manifest.get("rules", ""))))

    def _solved(self) -> bool:
        return bool(self.session.outcome and self.session.outcome.solved)

    def _celebrate(self) -> None:
        def frame(t: float) -> None:
            self._stamped = span(t, 0.2, 0.6)
            self._folio.update()
            area = QRectF(self.rect())
            self._shine.draw(area, lambda painter: paint_confetti(painter, area, t, "solved"))
            self._shine.setVisible(t < 1 and self._solved())

        self._timeline.play(
            [Beat(Duration.CELEBRATE, frame), Beat(begin=self._result)], self.hub.pace
        )

    def _result(self) -> None:
        actions: dict[str, Callable[[], object]] = {tr("Share result"): self.slot.click}
        if self.board.reviews:
            actions[tr("Review")] = self.leave.click
        actions[tr("Play another")] = lambda: self.hub.go(
            Place.PUZZLE, LocalSession(self.hub.game, self.session.arcade_game)
        )
        if self.isVisible():
            show_result(self.hub, self.session, [tr("You")], self._count(), actions)

    def _count(self) -> str:
        session = self.session
        parts = [tr("Moves: {count}", count=session.moves), clock_words(session.seconds)]
        return " · ".join([*parts, tr("assisted")] if session.assisted else parts)

    def _boast(self) -> str:
        session = self.session
        score = tr("Score {score}", score=session.outcome.scores[0] if session.outcome else 0)
        heading = f"Gamr {session.arcade_game.name} {session.daily or tr('Endless')}"
        return "\n".join([heading, *self.board.share_lines(), f"{score} · {self._count()}"])

    def _paint_folio(self, painter: QPainter, rect: QRectF) -> None:
        session, look = self.session, self.board.look
        toy = look.family == "toybox"
        name, font = session.arcade_game.name, fonts.toy(26) if toy else fonts.title(28)
        line(painter, QRectF(0, 0, rect.width() * 0.3, 46), name, font, PAPER.ink)
        day = long_date(session.daily) if session.daily else tr("Endless")
        line(
            painter,
            around(QPointF(rect.center().x(), 24), rect.width() * 0.36, 30),
            day.upper(),
            fonts.kicker(13),
            look.accent,
            CENTRE,
        )
        rounded(painter, QRectF(0, 48, rect.width(), 1), 0, PAPER.line)
        if not (self._stamped and self._solved()):
            line(
                painter,
                QRectF(rect.width() * 0.7, 0, rect.width() * 0.3, 46),
                self._count(),
                fonts.text(17, fonts.BOLD),
                PAPER.ink,
                RIGHT,
            )
            return
        with saved(painter):
            painter.translate(rect.width() - 104, 24)
            painter.rotate(-3)
            painter.scale(*[2 - overshoot(self._stamped)] * 2)
            stamp = around(QPointF(), 196, 36)
            if toy:
                rounded(painter, stamp, 18, look.accent)
                line(
                    painter,
                    stamp,
                    tr("Solved · {count} move|Solved · {count} moves", count=session.moves),
                    fonts.toy(17),
                    PAPER.card,
                    CENTRE,
                )
            else:
                rounded(painter, stamp, Radius.CHIP, None, look.accent, 3)
                line(
                    painter,
                    stamp,
                    tr("Solved {time}", time=clock_words(session.seconds)),
                    fonts.title(23),
                    look.accent,
                    CENTRE,
                )
