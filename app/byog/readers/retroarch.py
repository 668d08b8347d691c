"""RetroArch playlists: JSON, or the older six lines to a game."""

import io
import re
from collections.abc import Sequence
from itertools import islice
from typing import Any

from app.byog.limits import MOST_GAMES, too_many
from app.byog.model import Contents, Entry

_LINES = 6  # path, label, core path, core name, checksum, playlist
_CHECKSUM = re.compile(r"DETECT|.*\|(?:crc|serial)")
_CORE = re.compile(r"DETECT|builtin|.*_libretro\S*")


def recognises(opening: str) -> bool:
    lines = [each.strip() for each in opening.split("\n")[:_LINES]] + [""] * _LINES
    return bool(_CORE.fullmatch(lines[2]) or _CHECKSUM.fullmatch(lines[4]))


def read(text: str, name: str) -> Contents:
    most = _LINES * MOST_GAMES
    lines = [each.strip() for each in islice(io.StringIO(text.strip()), most + 1)]
    if len(lines) > most:
        raise too_many()
    games = zip(lines[::_LINES], [*lines[1::_LINES], ""], strict=False)
    return Contents(
        [
            Entry(f"{name}, game {number}", {"name": label or file_title(path)})
            for number, (path, label) in enumerate(games, 1)
        ]
    )


def is_playlist(records: Sequence[dict[str, Any]]) -> bool:
    return "path" in records[0] and ("label" in records[0] or "core_path" in records[0])


def as_game(item: dict[str, Any]) -> dict[str, Any]:
    return {"name": item.get("label") or file_title(str(item.get("path") or ""))}


def file_title(path: str) -> str:
    """A ROM's file name, without its folders, its archive or its ending."""
    name = re.split(r"[/\\]|(?<=\.zip)#|(?<=\.7z)#", path)[-1]
    return name.rpartition(".")[0] or name
