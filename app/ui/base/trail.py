"""The screens that going back leads through."""

from collections.abc import Iterator

from app.store.save import Head
from app.ui.base.routes import FRESH, Place

Visit = tuple[Place, object]  # a screen and its subject
_ASIDES = (Place.OPTIONS, Place.RULEBOOK)
_LONGEST = 30


class Trail:
    """A game in progress is not on it, but going back from an aside returns to that game."""

    def __init__(self) -> None:
        self._visits: list[Visit] = []
        self._game: tuple[Visit, Head] | None = None

    def go(self, here: Visit, there: Visit, *, remembered: bool) -> None:
        if there[0] is Place.SHELF:
            self._visits.clear()
        elif there in self._visits:
            del self._visits[self._visits.index(there) :]
        elif here != there and remembered:
            self._visits = [*self._visits[-_LONGEST:], here]

    def leave_game(self, game: Visit, head: Head) -> None:
        place, subject = game
        self._game = (place, None if subject == FRESH else subject), head

    def arrive(self, place: Place) -> None:
        if place not in _ASIDES:
            self._game = None

    def back(self, head: Head) -> Iterator[Visit]:
        """The latest first, each taken off as it is given. A save that has moved on has no game."""
        if self._game and self._game[1] == head:
            self._visits = [each for each in self._visits if each[0] not in _ASIDES]
            yield self._game[0]
        while self._visits:
            yield self._visits.pop()
