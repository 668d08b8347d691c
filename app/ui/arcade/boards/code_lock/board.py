"""The board: it keeps the unsent digits and the pencil marks, and lays everything out."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from app.arcade.code_lock.codes import DIALS, DIGITS
from app.arcade.code_lock.engine import Guess, View
from app.arcade.game import ArcadeGame
from app.ui.arcade.board import Board
from app.ui.arcade.boards.code_lock.art import HEADING, paint_guesses, paint_legend, paint_lock
from app.ui.arcade.boards.code_lock.controls import ARROWS, BLANK, Dial, DigitKey, turned
from app.ui.base.hub import Hub
from app.ui.i18n.prompts import by_device
from app.ui.i18n.words import tr
from app.ui.kit.buttons import ENTER, Button, Weight
from app.ui.kit.motion import Beat, Timeline, ease_out, span
from app.ui.kit.paint import CENTRE, line, painting, saved
from app.ui.kit.text import announce
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration

WIDTH, HEIGHT, TALLEST = 950, 420, 560  # in the board's own units
_GUESSES, _PAD, _COLUMN = 338, 654, 296


class Notes(msgspec.Struct, frozen=True):
    draft: str = BLANK * DIALS
    after: int = 0  # the guesses made before the draft; sending it makes it stale
    struck: frozenset[tuple[int, str]] = frozenset()  # dial and digit


class CodeLockBoard(Board):
    reviews = True
    view: View

    def __init__(self, hub: Hub, arcade_game: ArcadeGame, seat: int, names: Sequence[str]) -> None:
        super().__init__(hub, arcade_game, seat, names)
        self.notes = Notes()
        self.answer: View | None = None
        self._picked, self._acting, self._landed = 0, False, 1.0
        self._timeline = Timeline(self, hub.sound, blocking=False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("The lock. Type four digits, then press Enter."))
        self.dials = [Dial(self.look.board, DIGITS) for _ in range(DIALS)]
        for index, dial in enumerate(self.dials):
            dial.spun.connect(partial(self._turn, index))
            dial.chosen.connect(partial(self._pick, index))
        self._keys = [
            DigitKey(tr("Enter {digit}", digit=each), each, partial(self._type, each), round=True)
            for each in DIGITS
        ]
        self._erase = Button(tr("Erase"), self._rub_out, icon="backspace-outline")
        self._try = Button(tr("Try it"), self._send, Weight.FILLED, key=tr("Enter"))
        self._pad = {
            (column, row): self._pad_cell(column, digit)
            for (row, digit), column in product(enumerate(DIGITS), range(DIALS + 1))
        }
        self._controls = [*self.dials, *self._keys, self._erase, self._try, *self._pad.values()]
        for control in self._controls:
            control.setParent(self)
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so Enter still tries after a click

    @property
    def draft(self) -> str:
        return self.notes.draft if self.notes.after == len(self.view.guesses) else BLANK * DIALS

    def show_view(self, view: View, *, acting: bool, fresh: bool) -> None:
        self.view, self._acting, self._picked = view, acting, 0
        self._refresh()
        if fresh:
            sound = "coin" if view.opened else "flip" if acting else "faint"
            self._timeline.play([Beat(Duration.HIT, self._land, sound=sound)], self.hub.pace)

    def show_notes(self, notes: dict[str, Any]) -> None:
        self.notes = msgspec.convert(notes, Notes)
        if BLANK in self.draft:
            self._picked = self.draft.index(BLANK)
        self._refresh()

    def has_marks(self) -> bool:
        return bool(self.notes.struck or self.draft.strip(BLANK))

    def show_answer(self, views: Sequence[View]) -> None:
        self.answer = views[-1]
        self._refresh()

    def status(self) -> str:
        view = self.view
        if self.answer:
            return tr(
                "The solver's guesses, with the codes that each left: {guesses}.",
                guesses=", ".join(f"{g.digits} ({g.codes_left})" for g in self.answer.guesses),
            )
        if view.opened:
            return tr("{code} opens it, on guess {n}.", code=view.code, n=len(view.guesses))
        if view.code:
            return tr("The lock holds. The code was {code}.", code=view.code)
        if not view.guesses:
            return by_device(
                tr("Type four digits from 0 to 5, or turn the dials. Digits may repeat."),
                tr("Select four digits under the lock. Digits may repeat."),
            )
        left = tr("Guesses left: {count}.", count=view.guesses_left)
        return f"{_clue_words(view.guesses[-1])} {left}"

    def size_words(self) -> str:
        return tr("{dials} dials, {digits} digits", dials=DIALS, digits=len(DIGITS))

    def likeness(self) -> QRectF:
        page, height = self._page()
        return page.mapRect(QRectF(0, 0, _GUESSES + _COLUMN + 2, height))

    def shine_source(self) -> QPointF:
        return QRectF(self.dials[1].geometry()).topRight()

    def share_lines(self) -> list[str]:
        return [
            ("🟢" * guess.exact + "🔶" * guess.partial).ljust(DIALS, "➖")
            for guess in self.view.guesses
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        cell = next((spot for spot, each in self._pad.items() if each.hasFocus()), None)
        if not self._acting or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif key in ARROWS:
            across, down = ARROWS[key]
            if cell:
                self._pad.get((cell[0] + across, cell[1] + down), self._pad[cell]).setFocus()
            elif across:
                self._pick((self._picked + across) % DIALS)
            else:
                self._turn(self._picked, down)
        elif len(text) == 1 and text in DIGITS:
            self._type(text)
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._erase.click()
        elif key in ENTER:
            self._try.click()
        elif key == Qt.Key.Key_N:
            (self if cell else self._pad[self._picked, 0]).setFocus()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        page, height = self._page()

        def put(widget: QWidget, x: float, y: float, wide: float, high: float) -> None:
            widget.setGeometry(page.mapRect(QRectF(x, y, wide, high)).toRect())

        drop, pitch = (height - HEIGHT) / 2, (height - 120) / len(DIGITS)
        for index, dial in enumerate(self.dials):
            put(dial, 38 + 61 * index, drop + 161, 61, 104)
        for index, key in enumerate(self._keys):
            put(key, 13 + 49 * index, drop + 320, 49, 49)
        put(self._erase, 12, drop + 370, 116, 48)
        put(self._try, 128, drop + 370, 180, 48)
        for (column, row), cell in self._pad.items():
            put(cell, _PAD + 8 + 56 * column + 8 * (column == DIALS), 50 + pitch * row, 56, pitch)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, accent, (page, height) = self.view, self.look.accent, self._page()
        with painting(self) as painter:
            painter.setTransform(page)
            with saved(painter):
                painter.translate(0, (height - HEIGHT) / 2)
                lift = ease_out(span(self._landed, 0.4, 1)) * view.opened
                paint_lock(painter, self.look.board, lift, self._engraving())
            table = partial(paint_guesses, painter, accent=accent, counts=bool(self.answer))
            rect, draft = QRectF(_GUESSES, 0, _COLUMN, height - 4), self.draft * self._acting
            table(rect, view, tr("Your guesses"), draft=draft, landed=self._landed)
            if self.answer:
                table(rect.translated(_PAD - _GUESSES, 0), self.answer, tr("The solver"))
                return
            heading = QRectF(_PAD + 12, 0, _COLUMN - 12, HEADING)
            line(painter, heading, tr("Pencil notes (N)").upper(), fonts.kicker(), accent)
            for dial in range(DIALS):
                spot, words = QRectF(_PAD + 8 + 56 * dial, 28, 56, 22), tr("Dial {n}", n=dial + 1)
                line(painter, spot, words, fonts.text(13), PAPER.ink_soft, CENTRE)
            paint_legend(painter, QRectF(_PAD + 8, height - 56, _COLUMN - 8, 44))

    def _page(self) -> tuple[QTransform, float]:
        """From the board's own units to pixels, and its height in those units."""
        scale = max(0.1, min(self.width() / WIDTH, self.height() / HEIGHT))
        height = min(TALLEST, self.height() / scale)
        left, top = (self.width() - WIDTH * scale) / 2, (self.height() - height * scale) / 2
        return QTransform(scale, 0, 0, scale, left, top), height

    def _engraving(self) -> str:
        if self.view.opened:
            return tr("Open · {score} points", score=self.view.worth)
        if self.view.code:
            return tr("Still locked")
        return tr("Worth {score} points", score=self.view.worth)

    def _pad_cell(self, column: int, digit: str) -> DigitKey:
        if column == DIALS:
            name, words = tr("Cross out {digit} on every dial", digit=digit), tr("All")
        else:
            name, words = tr("Cross out {digit} on dial {n}", digit=digit, n=column + 1), digit
        cell = DigitKey(name, words, partial(self._strike, _marks(column, digit)), round=False)
        cell.setCheckable(True)
        return cell

    def _refresh(self) -> None:
        view, over = self.view, "" if self._acting else tr("The game is over.")
        for control in self._controls:
            control.bar(over)
        self._try.bar(over or (tr("Set all four dials first.") if BLANK in self.draft else ""))
        for index, (dial, digit) in enumerate(
            zip(self.dials, view.code or self.draft, strict=True)
        ):
            dial.digit, dial.picked = digit, self._acting and index == self._picked
            dial.ink = PAPER.good if view.opened else PAPER.bad if view.code else PAPER.ink
            reading = digit.strip() or tr("not set")
            dial.setAccessibleName(tr("Dial {n}: {digit}", n=index + 1, digit=reading))
        for key in self._keys:
            key.struck = self._acting and (self._picked, key.words) in self.notes.struck
        for (column, row), cell in self._pad.items():
            cell.struck = column < DIALS and (column, DIGITS[row]) in self.notes.struck
            cell.setChecked(_marks(column, DIGITS[row]) <= self.notes.struck)
            cell.setVisible(not self.answer)
        self.setAccessibleDescription(" ".join(map(_clue_words, view.guesses)))
        self.update()

    def _note(self, notes: Notes) -> None:
        if notes != self.notes:
            self.notes = notes
            self.noted.emit(msgspec.to_builtins(notes))
        self._refresh()

    def _strike(self, marks: frozenset[tuple[int, str]]) -> None:
        struck = self.notes.struck
        self.hub.sound("click")
        self._note(
            replace(self.notes, struck=struck - marks if marks <= struck else struck | marks)
        )

    def _pick(self, index: int) -> None:
        self._picked = index
        if any(dial.hasFocus() for dial in self.dials):
            self.dials[index].setFocus()
        self._refresh()

    def _set(self, index: int, digit: str, way: int = 1) -> None:
        draft, dial = self.draft[:index] + digit + self.draft[index + 1 :], self.dials[index]
        self._note(replace(self.notes, draft=draft, after=len(self.view.guesses)))
        announce(self, dial.accessibleName())

        def roll(t: float) -> None:
            dial.roll = way * (1 - ease_out(t))
            dial.update()

        self._timeline.play([Beat(Duration.BLINK, roll, sound="click")], self.hub.pace)

    def _turn(self, index: int, way: int) -> None:
        if self._acting:
            self._pick(index)
            self._set(index, turned(self.draft[index], way, DIGITS), way)

    def _type(self, digit: str) -> None:
        self._set(self._picked, digit)
        self._pick(min(DIALS - 1, self._picked + 1))

    def _rub_out(self) -> None:
        if self.draft[self._picked] == BLANK:
            self._pick(max(0, self._picked - 1))
        if self.draft[self._picked] != BLANK:
            self._set(self._picked, BLANK, -1)

    def _send(self) -> None:
        self.moved.emit({"guess": self.draft})

    def _land(self, t: float) -> None:
        self._landed = t
        self.update()


def _marks(column: int, digit: str) -> frozenset[tuple[int, str]]:
    """The pad's last column stands for every dial."""
    return frozenset((dial, digit) for dial in range(DIALS) if column in (dial, DIALS))


def _clue_words(guess: Guess) -> str:
    return tr(
        "{digits}: {exact} in the right place, {partial} in the wrong place.",
        digits=guess.digits,
        exact=guess.exact,
        partial=guess.partial,
    )


BOARD = CodeLockBoard
