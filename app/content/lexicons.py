"""Loads Forge versions from resources."""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec

from app import assets
from app.content.documents import laid_over
from app.core.errors import TooNew
from app.forge.lexicon import Lexicon, Lists

KNOWN = (1, 2)
CURRENT_FORGE = KNOWN[-1]


@cache
def lexicon(version: int) -> Lexicon:
    """The word lists of one Forge version."""
    if version not in KNOWN:
        raise TooNew("That needs Forge version {version}, from a newer Gamr.", version=version)
    return Lexicon(version, msgspec.convert(_files(version), Lists, str_keys=True))


@cache
def _files(version: int) -> dict[str, Any]:
    """A version's own files, laid over those of the one that it inherits."""
    decoders: dict[str, Callable[[bytes], Any]] = {
        ".toml": msgspec.toml.decode,
        ".json": msgspec.json.decode,
    }
    files: dict[str, Any] = {
        path.stem: decoders[path.suffix](path.read_bytes())
        for path in (assets.ROOT / "forge" / str(version)).glob("[a-z]*")
    }
    parent = files["forge"].pop("inherits", None)
    return laid_over(_files(parent), files) if parent else files
