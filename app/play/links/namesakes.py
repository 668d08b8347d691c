"""Telling when a key goes by a name that another key had here first."""

import re
from collections.abc import Iterable
from functools import lru_cache

from app.content.lexicons import CURRENT_FORGE, lexicon
from app.play.game import Game
from app.poc.sharing.tables import RIVALS

_PAIRS = {"rn": "m", "vv": "w"}
_UPRIGHT = frozenset("il1|!")


def namesake(game: Game, did: str, name: str, own_names: Iterable[str] = ()) -> str | None:
    """The key that was known by this name, or one like it, before `did` was.

    `own_names` are whatever else the player is called on screen.
    """
    if did == game.did or not name:
        return None
    if any(look_alike(name, each) for each in (game.player.name, *own_names)):
        return game.did
    rivals = game.save.rows(RIVALS)
    known = rivals.get(did)
    since = known.named if known and known.name == name else game.player.events
    earlier = [
        (each.named, key)
        for key, each in rivals.items()
        if key != did and each.named < since and look_alike(name, each.name)
    ]
    return min(earlier)[1] if earlier else None


def look_alike(name: str, other: str) -> bool:
    """Whatever their case, accents, spacing or alphabet: “Ana” is like “ÁNA” and “Аnа”."""
    if not (name and other):
        return False
    ours, theirs = _readings(name), _readings(other)
    return len(ours) == len(theirs) and all(a & b for a, b in zip(ours, theirs, strict=True))


@lru_cache(maxsize=1024)
def _readings(name: str) -> tuple[frozenset[str], ...]:
    """For each character that counts, every letter that it could be taken for."""
    letters = lexicon(CURRENT_FORGE).letters
    key = re.sub("|".join(_PAIRS), lambda pair: _PAIRS[pair[0]], letters.key(name))
    counted = [
        x for x in key.strip("!") if x.isalnum() or x in letters.look_alikes or x in _UPRIGHT
    ]
    readings = (frozenset(x + letters.look_alikes.get(x, "")) for x in counted or key)
    return tuple(each | _UPRIGHT if each & _UPRIGHT else each for each in readings)
