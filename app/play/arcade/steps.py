"""Undo, Redo and Restart at a puzzle. None of them takes back what a daily has shown."""

from typing import Any

from app.arcade import Move
from app.play.arcade.local_session import LocalSession

Notes = dict[str, Any]


class Steps:
    """They cover the notes made since the last move, and with `takes_back` Endless's moves."""

    def __init__(self, session: LocalSession, *, takes_back: bool) -> None:
        self._session, self._takes_back = session, takes_back and not session.daily
        self._earlier: list[Notes] = []
        self._later: list[Notes] = []
        self._taken_back: list[Move] = []

    @property
    def can_take_back(self) -> bool:
        return self._takes_back and self._session.moves > 0

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier) or self.can_take_back

    @property
    def can_redo(self) -> bool:
        return bool(self._later or self._taken_back)

    @property
    def can_restart(self) -> bool:
        return bool(self._session.notes) or self.can_take_back

    def play(self, move: Move) -> None:
        """A new move, after which there is nothing to redo."""
        self._session.play(move)
        self._earlier, self._later, self._taken_back = [], [], []

    def note(self, notes: Notes) -> None:
        """Saves the whole of the player's notes."""
        self._later = []
        self._swap(notes, self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self._swap(self._earlier.pop(), self._later)
        else:
            self._taken_back.append(self._session.take_back())

    def redo(self) -> None:
        if self._later:
            self._swap(self._later.pop(), self._earlier)
        else:
            self._session.play(self._taken_back.pop())

    def restart(self) -> None:
        """Rubs out the notes, and takes back every move that may be taken back."""
        if self._session.notes:
            self.note({})
        while self.can_take_back:
            self._taken_back.append(self._session.take_back())

    def _swap(self, notes: Notes, replaced: list[Notes]) -> None:
        replaced.append(self._session.notes)
        self._session.notes = notes
        self._session.keep()
