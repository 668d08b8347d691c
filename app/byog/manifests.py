"""Gamr's own format: one manifest, or a catalog of them."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from app.byog.model import Contents, Entry, Skip
from app.byog.ratings import holds_scores
from app.core import canonical
from app.core.errors import BadInput
from app.core.text import plain, searchable
from app.poc.model.cards import Card

VERSION = 1
LOOSE = "Loose games"  # the pack of a lone manifest that names none

_STANDARD = (
    "manifestVersion pack games id name genre kind keywords year rating tagline summary rules "
    "emblem original minPlayers maxPlayers chat moveFormat"
)
KEYS = {key.lower(): key for key in _STANDARD.split()} | {
    "title": "name",
    "genres": "genre",
    "esrb": "rating",
    "pegi": "rating",
    "agerating": "rating",
}
_NUMBERS = ("manifestVersion", "year", "rating", "minPlayers", "maxPlayers")
_MOST_PLAYERS = 100


def read_manifests(top: dict[str, Any], name: str) -> Contents:
    """`top` is a catalog or a lone manifest, under the standard keys."""
    _check_version(top)
    games = top.get("games", [top])
    if not isinstance(games, list):
        raise BadInput("{name}: “games” should be a list of games.", name=name)
    pack = top.get("pack")
    contents = Contents(
        pack=plain(pack)[:80] if isinstance(pack, str) else "" if "games" in top else LOOSE
    )
    scored = "manifestVersion" not in top and _has_scores(games)
    for number, game in enumerate(games, 1):
        where = f"{name}, game {number}" if "games" in top else name
        try:
            manifest = _checked(game)
        except BadInput as error:
            contents.entries.append(Skip(where, error))
            continue
        if scored:
            manifest.pop("rating", None)
        contents.entries.append(Entry(where, manifest, is_manifest=True))
    return contents


def _has_scores(games: Sequence[object]) -> bool:
    ratings = (
        str(value)
        for game in games
        if isinstance(game, dict)
        for key, value in game.items()
        if searchable(key) == "rating" and value is not None
    )
    return len(games) > 1 and holds_scores(ratings, ages_expected=True)


def digest(manifest: dict[str, Any]) -> str:
    """What an attestation names. Re-saving the file keeps it; editing the game changes it."""
    return sha256(canonical.dumps(manifest)).hexdigest()


def export(card: Card) -> dict[str, Any]:
    """A card as a manifest that imports as the same game."""
    facts = {
        "id": card.id,
        "name": card.name,
        "genre": card.genre,
        "year": card.year,
        "rating": card.rating,
    }
    claim = {"original": True} if card.source == "forged" else {}
    return {
        "manifestVersion": VERSION,
        **facts,
        "tagline": card.tagline,
        "emblem": card.emblem,
        **claim,
    }


def standard(game: dict[str, Any]) -> dict[str, Any]:
    """Keys in the standard's spelling, text trimmed, and numbers written as text made numbers."""
    found: dict[str, Any] = {}
    for written, value in game.items():
        key = KEYS.get(searchable(written), written)
        if isinstance(value, str):
            value = value.strip()
            if key in _NUMBERS and re.fullmatch(r"[0-9]{1,9}(\.0+)?", value):
                value = int(float(value))
            elif key in ("original", "chat"):
                value = {"true": True, "yes": True, "false": False, "no": False}.get(
                    value.lower(), value
                )
        elif isinstance(value, float) and value.is_integer():
            value = int(value)
        if value not in (None, "") and (key not in found or searchable(written) == key.lower()):
            found[key] = value
    return found


def _check_version(manifest: dict[str, Any]) -> None:
    if manifest.get("manifestVersion", VERSION) != VERSION:
        raise BadInput(
            "Its manifest version is not {version}: it may need a newer Gamr.", version=VERSION
        )


def _checked(game: object) -> dict[str, Any]:
    if not isinstance(game, dict):
        raise BadInput("It is not a JSON object.")
    manifest = standard(game)
    _check_version(manifest)
    least = manifest.get("minPlayers", 1)
    most = manifest.get("maxPlayers", least)
    if not (type(least) is int and type(most) is int and 1 <= least <= most <= _MOST_PLAYERS):
        raise BadInput(
            "Its player counts should be whole numbers from 1 to {most}, the least first.",
            most=_MOST_PLAYERS,
        )
    if not isinstance(manifest.get("original", False), bool):
        raise BadInput("“original” should be true or false.")
    if "moveFormat" in manifest:
        from app.arcade.schema import vet

        if not isinstance(manifest["moveFormat"], dict):
            raise BadInput("“moveFormat” should be a JSON Schema object.")
        vet(manifest["moveFormat"])
    try:
        digest(manifest)
    except ValueError as error:
        raise BadInput("It holds a huge number or broken text.") from error
    return manifest
