"""Reads JSON: one manifest, a catalog, or a bare list of games."""

import json
import re
from hashlib import sha256
from typing import Any, NoReturn

from app.byog.fields import listing
from app.byog.model import DEEPEST, MOST_GAMES, Progress, Reading, Skip, too_many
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
_KEYS = {key.lower(): key for key in _STANDARD.split()} | {
    "title": "name",
    "genres": "genre",
    "esrb": "rating",
    "pegi": "rating",
    "agerating": "rating",
}
_NUMBERS = ("manifestVersion", "year", "rating", "minPlayers", "maxPlayers")
_STRINGS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_BRACKETS = re.compile(r"[\[\]{}]")
_MOST_PLAYERS = 100


def read_manifests(text: str, name: str, progress: Progress) -> Reading:
    document = _parse(text, name)
    top = _standard(document) if isinstance(document, dict) else {"games": document}
    _check_version(top)
    games = top.get("games", [top])
    if not isinstance(games, list):
        raise BadInput("{name}: “games” should be a list of games.", name=name)
    if len(games) > MOST_GAMES:
        raise too_many()
    pack = top.get("pack")
    reading = Reading(
        plain(pack)[:80] if isinstance(pack, str) else "" if "games" in top else LOOSE
    )
    for number, game in enumerate(games, 1):
        where = f"{name}, game {number}" if "games" in top else name
        try:
            reading.listings.append(listing(where, _checked(game)))
        except BadInput as error:
            reading.skips.append(Skip(where, error))
        progress(number, len(games))
    return reading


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


def _parse(text: str, name: str) -> Any:
    depth = 0
    for bracket in _BRACKETS.finditer(_STRINGS.sub("", text)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST:
            raise BadInput(
                "{name} is nested more than {most} levels deep.", name=name, most=DEEPEST
            )

    def not_a_number(word: str) -> NoReturn:
        raise BadInput("{name} holds {word}, which JSON does not allow.", name=name, word=word)

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if found.setdefault(key, value) != value:
                raise BadInput(
                    "{name} gives “{key}” two values in one object.", name=name, key=key[:40]
                )
        return found

    try:
        return json.loads(
            text, strict=False, parse_constant=not_a_number, object_pairs_hook=once_each
        )
    except json.JSONDecodeError as error:
        raise BadInput(
            "{name} is not valid JSON at line {line}, column {column}: {why}.",
            name=name,
            line=error.lineno,
            column=error.colno,
            why=error.msg,
        ) from error
    except ValueError as error:
        raise BadInput("{name} holds a number that is far too long.", name=name) from error


def _standard(game: dict[str, Any]) -> dict[str, Any]:
    """Keys in the standard's spelling, text trimmed, and numbers written as text made numbers."""
    found: dict[str, Any] = {}
    for written, value in game.items():
        key = _KEYS.get(searchable(written), written)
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
    manifest = _standard(game)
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
