"""Every game that can be played here: the six built in, and those that other packages add."""

import sys
from functools import cache
from pathlib import Path

from app.arcade import Engine
from app.arcade.game import ArcadeGame
from app.content.rulesets import classic

ENTRY_POINTS = "gamr.games"


@cache
def built_in() -> dict[str, ArcadeGame]:
    """The six games that come with Gamr, by id."""
    return {game: ArcadeGame.under(classic(), game) for game in classic().arcade_manifests}


@cache
def guests() -> dict[str, ArcadeGame]:
    """A package that fails to load, or claims a built-in id, is left out with a warning."""
    if not _may_have_guests():
        return {}
    import logging
    from importlib.metadata import entry_points

    found = {}
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            arcade_game = _guest(entry.name, entry.load())
        except Exception as error:
            logging.getLogger("gamr").warning("The game “%s” is left out: %s", entry.name, error)
        else:
            found[arcade_game.id] = arcade_game
    return found


def arcade_games() -> dict[str, ArcadeGame]:
    return built_in() | guests()


def _may_have_guests() -> bool:
    """A glance that spares most launches importlib.metadata, which is slow. In doubt, True."""
    if sum(hasattr(finder, "find_distributions") for finder in sys.meta_path) > 1:
        return True
    try:
        return any(
            place.is_file()  # an archive
            or any(
                ENTRY_POINTS.encode() in listing.read_bytes()
                for listing in place.glob("*-[iI][nN][fF][oO]/entry_points.txt")
            )
            for place in map(Path, sys.path)
        )
    except OSError:
        return True


def _guest(name: str, loaded: object) -> ArcadeGame:
    from app.arcade.schema import vet

    engine = loaded() if isinstance(loaded, type) else loaded
    if not isinstance(engine, Engine):
        raise TypeError("it is not an Engine")
    arcade_game = ArcadeGame(engine.manifest, engine)
    if name != arcade_game.id:
        raise ValueError("its entry point is not named for its id")
    if classic().built_in(arcade_game.id):
        raise ValueError("its id belongs to a built-in game")
    if not arcade_game.players or arcade_game.players[0] < 1:
        raise ValueError("its player counts are impossible")
    vet(arcade_game.manifest.get("moveFormat", {}))
    return arcade_game
