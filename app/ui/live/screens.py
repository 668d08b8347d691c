"""Where each game is played once its table starts, and where its players go afterwards."""

from collections.abc import Callable
from typing import Any, NamedTuple

from app.arcade.game import ArcadeGame
from app.ui.base.routes import Place


class Screens(NamedTuple):
    play: Place = Place.TABLE  # its subject is the `Visit`
    home: Place = Place.FOYER
    also: tuple[Place, ...] = ()  # going to these is not leaving
    parting: Callable[[Any], str] | None = None  # what leaving the `Visit` costs; "" asks nothing


SCREENS = {"duel": Screens(Place.DUEL, Place.LEAGUE, (Place.TEAM, Place.CARD))}


def screens_of(arcade_game: ArcadeGame) -> Screens:
    """A table game's, unless it has its own."""
    return SCREENS.get(arcade_game.id, Screens())
