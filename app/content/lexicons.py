"""Loads Forge versions from resources."""

from functools import cache

import msgspec

from app import assets
from app.core.errors import TooNew
from app.forge.lexicon import Lexicon, Lists

CURRENT_FORGE = 1
KNOWN = (CURRENT_FORGE,)

_LISTS = ("forge", "genres", "ratings", "emblems", "famous", "dex")


@cache
def lexicon(version: int) -> Lexicon:
    """The word lists of one Forge version."""
    if version not in KNOWN:
        raise TooNew("That needs Forge version {version}, from a newer Gamr.", version=version)
    folder = f"forge/{version}"
    files = {
        name: msgspec.toml.decode(assets.read_bytes(f"{folder}/{name}.toml")) for name in _LISTS
    }
    files["letters"] = assets.read_json(f"{folder}/letters.json")
    return Lexicon(version, msgspec.convert(files, Lists, str_keys=True))
