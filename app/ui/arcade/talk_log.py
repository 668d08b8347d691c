"""A table's talk, in step with what happened on its board."""

from collections.abc import Mapping, Sequence
from heapq import merge

from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QWidget

from app.arcade import Line, Phrase
from app.arcade.hearing import Heard
from app.ui.arcade.board import Board
from app.ui.battle.sidebar import Log
from app.ui.i18n.words import tr
from app.ui.theme import fonts
from app.ui.theme.tokens import TableStyle


class TalkLog(Log):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent, style)
        self.setAccessibleName(tr("Table talk"))
        self._lines = self._happenings = 0

    def clear(self) -> None:
        super().clear()
        self._lines = self._happenings = 0

    def catch_up(self, talk: Sequence[Line], board: Board, *, aloud: bool) -> None:
        happenings = board.happenings()
        news: list[Sequence[tuple[int, str | Line]]] = [
            happenings[self._happenings :],
            [(said.after, said) for said in talk[self._lines :]],
        ]
        self._lines, self._happenings = len(talk), len(happenings)
        for _, item in merge(*news, key=lambda each: each[0]):
            if isinstance(item, str):
                self.say(item, aloud=False)  # the board's status has announced it
                self._embolden(len(item), accent=True)
            else:
                speaker = _speaker(item, board)
                words = _wording(item, board.arcade_game.engine.phrases)
                self.say(f"{speaker}: {words}", yours=item.seat != board.seat, aloud=aloud)
                self._embolden(len(speaker) + 1)

    def _embolden(self, length: int, *, accent: bool = False) -> None:
        """The start of the last line."""
        cursor, ink = QTextCursor(self.document().lastBlock()), QTextCharFormat()
        cursor.setPosition(cursor.position() + length, QTextCursor.MoveMode.KeepAnchor)
        ink.setFontWeight(fonts.BOLD)
        if accent:
            ink.setForeground(self._style.warn)
        cursor.mergeCharFormat(ink)


def spell(phrase: Phrase, phrases: Mapping[str, str]) -> str:
    values = {
        key: tr(value) if isinstance(value, str) else value for key, value in phrase.values.items()
    }
    return tr(phrases[phrase.cue], **values)


def _speaker(said: Line, board: Board) -> str:
    """A bot's line may be aimed `at` a seat. Only another's needs pointing out."""
    name, at = board.names[said.seat], said.phrase.values.get("at") if said.phrase else None
    others = {seat: other for seat, other in enumerate(board.names) if seat != board.seat}
    if isinstance(at, int) and at in others:
        return tr("{name}, to {other}", name=name, other=others[at])
    return name


def _wording(said: Line, phrases: Mapping[str, str]) -> str:
    """A typed line is shown as it was typed, with what the bots made of it unless that is plain."""
    phrase = said.phrase
    if not phrase or phrase.cue not in phrases:
        return said.text
    meant = spell(phrase, phrases)
    if said.text == phrases[phrase.cue].format(**phrase.values):
        return meant
    if Heard(meant).words.startswith(Heard(said.text).words):
        return said.text
    return tr("{typed} (heard as “{meant}”)", typed=said.text, meant=meant)
