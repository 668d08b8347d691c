"""Every game that can be played here: the six built in, and those that other packages add."""

import sys
from functools import cache
from pathlib import Path

from app.arcade import Engine
from app.arcade.game import Cabinet
from app.content.rulesets import classic

ENTRY_POINTS = "gamr.games"


@cache
def built_in() -> dict[str, Cabinet]:
    return {game: Cabinet(manifest) for game, manifest in classic().arcade_manifests.items()}


@cache
def guests() -> dict[str, Cabinet]:
    """A package that fails to load, or claims a built-in id, is left out with a warning."""
    if not _may_have_guests():
        return {}
    import logging
    from importlib.metadata import entry_points

    found = {}
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            cabinet = _guest(entry.name, entry.load())
        except Exception as error:
            logging.getLogger("gamr").warning("The game “%s” is left out: %s", entry.name, error)
        else:
            found[cabinet.id] = cabinet
    return found


def cabinets() -> dict[str, Cabinet]:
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


def _guest(name: str, loaded: object) -> Cabinet:
    from app.arcade.schema import vet

    engine = loaded() if isinstance(loaded, type) else loaded
    if not isinstance(engine, Engine):
        raise TypeError("it is not an Engine")
    cabinet = Cabinet(engine.manifest, engine)
    if name != cabinet.id:
        raise ValueError("its entry point is not named for its id")
    if classic().built_in(cabinet.id):
        raise ValueError("its id belongs to a built-in game")
    if not cabinet.players or cabinet.players[0] < 1:
        raise ValueError("its player counts are impossible")
    vet(cabinet.manifest.get("moveFormat", {}))
    return cabinet
