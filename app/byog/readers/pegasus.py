"""Pegasus's metadata.pegasus.txt."""

import io
import re
from collections.abc import Iterator

from app.byog.limits import MOST_VALUES, counted, too_full
from app.byog.model import Contents, Entry
from app.core.errors import BadInput

_OPENING = re.compile(r"(?:#.*\n|\s)*+(?:collection|game)[ \t]*:.*\n", re.IGNORECASE)
_SECOND_KEY = re.compile(r"\n[a-z][\w.-]*[ \t]*:", re.IGNORECASE)
# Its `rating` is a review score.
_FIELDS = {
    **dict.fromkeys(("genre", "genres"), "genre"),
    **dict.fromkeys(("tag", "tags"), "keywords"),
    "game": "name",
    "release": "year",
    "summary": "tagline",
    "description": "summary",
}


def recognises(opening: str) -> bool:
    return bool(_OPENING.match(opening) and _SECOND_KEY.search(opening))


def read(text: str, name: str) -> Contents:
    if text.count("\n") > MOST_VALUES:
        raise too_full(name)
    entries = counted(
        Entry(f"{name}, line {line}", {key: _joined(key, each) for key, each in game.items()})
        for line, game in _games(text)
    )
    if not entries:
        raise BadInput("{name} is a Pegasus collection that lists no games.", name=name)
    return Contents(list(entries), "Pegasus")


def _games(text: str) -> Iterator[tuple[int, dict[str, list[str]]]]:
    """Each game's first line, and the lines of each field. An indented line carries one on."""
    start, game, lines = 0, dict[str, list[str]](), list[str]()
    for number, line in enumerate(io.StringIO(text), 1):
        if line.startswith("#") or not line.strip():
            continue
        if line[0].isspace():
            lines.append(line.strip())
            continue
        key, _, rest = line.partition(":")
        key = key.strip().lower()
        if key in ("game", "collection"):
            if "name" in game:
                yield start, game
            start, game = number, {}
        lines = game.setdefault(_FIELDS[key], []) if key in _FIELDS else []
        lines.append(rest.strip())
    if "name" in game:
        yield start, game


def _joined(field: str, lines: list[str]) -> str:
    between = ";" if field in ("genre", "keywords") else " "
    return between.join(line for line in lines if line not in ("", "."))
