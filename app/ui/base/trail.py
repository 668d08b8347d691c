"""The screens that going back leads through."""

from collections.abc import Iterator

from app.store.save import Head
from app.ui.base.routes import FRESH, Place

Destination = tuple[Place, object]  # a screen and its subject
_ASIDES = (Place.OPTIONS, Place.RULEBOOK)
_LONGEST = 30


class Trail:
    """A game in progress is not on it, but going back from an aside returns to that game."""

    def __init__(self) -> None:
        self._behind: list[Destination] = []
        self._game: tuple[Destination, Head] | None = None

    def go(self, here: Destination, there: Destination, *, remembered: bool) -> None:
        if there[0] is Place.SHELF:
            self._behind.clear()
        elif there in self._behind:
            del self._behind[self._behind.index(there) :]
        elif here != there and remembered:
            self._behind = [*self._behind[-_LONGEST:], here]

    def leave_game(self, game: Destination, head: Head) -> None:
        place, subject = game
        self._game = (place, None if subject == FRESH else subject), head

    def arrive(self, place: Place) -> None:
        if place not in _ASIDES:
            self._game = None

    def back(self, head: Head) -> Iterator[Destination]:
        """The latest first, each taken off as it is given. A save that has moved on has no game."""
        if self._game and self._game[1] == head:
            self._behind = [each for each in self._behind if each[0] not in _ASIDES]
            yield self._game[0]
        while self._behind:
            yield self._behind.pop()
