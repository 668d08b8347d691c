"""Preferences. They are not game actions, so they live beside the save rather than in the log."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from app import files

Speed = Literal["relaxed", "brisk", "instant"]
HandSort = Literal["genre", "level", "mine"]
Size = Literal["auto", 100, 125, 150, 200]
HandView = Literal["picks", "all"]
Language = Literal["system", "en", "es"]


class Options(msgspec.Struct, frozen=True):
    table: str = "clubhouse"
    speed: Speed = "relaxed"
    bot_speed: Literal["relaxed", "brisk"] = "relaxed"
    size: Size = "auto"
    full_screen: bool = False
    window: bytes = b""  # its size and place, as Qt writes them
    reduced_motion: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    muted: bool = False
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    hand_helper: bool = True
    hand_sort: HandSort = "genre"
    my_order: tuple[str, ...] = ()
    hand_view: HandView = "picks"
    favourites: tuple[str, ...] = ()
    language: Language = "system"


def read_options(path: Path) -> Options:
    """A value that cannot be read falls back to its default, and the others are kept."""
    good: dict[str, Any] = {}
    with suppress(OSError, ValueError):
        written = msgspec.json.decode(path.read_bytes(), type=dict[str, Any])
        if (zoom := written.get("zoom", 100)) != 100:  # the option's older name and default
            written.setdefault("size", zoom)
        for key, value in written.items():
            with suppress(msgspec.ValidationError):
                msgspec.convert({key: value}, Options)
                good[key] = value
    return msgspec.convert(good, Options)


def write_options(path: Path, options: Options) -> None:
    files.write(path, msgspec.json.format(msgspec.json.encode(options)))
