"""The clrmamepro .dat files of libretro's database."""

import re
from collections.abc import Iterator
from typing import Any

from app.byog.limits import DEEPEST, MOST_VALUES, counted, too_deep, too_full
from app.byog.model import Contents, Entry
from app.core.errors import BadInput

Block = dict[str, Any]

_OPENING = re.compile(r'^(?:clrmamepro|game) \(\s+\w+ ["\w]', re.MULTILINE)
_TOKENS = re.compile(
    r'"(?P<quoted>(?:\\"(?![ \t]*(?:\)|$))|[^"\n])*+)"?'
    r"|(?P<open>\((?!\S))|(?P<close>\)(?!\S))|(?P<bare>\S+)",
    re.MULTILINE,
)
_SHORT_NAME = re.compile(r"[a-z0-9_]*")


def recognises(opening: str) -> bool:
    return bool(_OPENING.search(opening))


def read(text: str, name: str) -> Contents:
    games = (block for key, block in _blocks(text, name) if key in ("game", "machine"))
    entries = counted(
        Entry(f"{name}, game {number}", _fields(game)) for number, game in enumerate(games, 1)
    )
    if not any(each.fields["name"] for each in entries):
        raise BadInput("{name} is a .dat file with no names in it.", name=name)
    return Contents(list(entries))


def set_title(name: str, description: str) -> str:
    """An arcade set is named `pacman`, and has its title as its description."""
    return description if description and _SHORT_NAME.fullmatch(name) else name


def _fields(game: Block) -> dict[str, str]:
    title = set_title(_value(game, "name", "comment"), _value(game, "description"))
    return {
        "name": title.replace('\\"', '"'),
        "genre": _value(game, "genre"),
        "year": _value(game, "releaseyear", "year"),
        "rating": _value(game, "esrb_rating", "pegi_rating"),
    }


def _blocks(text: str, name: str) -> Iterator[tuple[str, Block]]:
    """Each outermost block, with its key. Keys are in lower case, and the first of each counts."""
    within: list[tuple[str, Block]] = []
    key: str | None = None
    for count, token in enumerate(_TOKENS.finditer(text)):
        kind = token.lastgroup
        if count > 2 * MOST_VALUES:
            raise too_full(name)
        if kind == "open":
            within.append((key or "", {}))
            key = None
            if len(within) > DEEPEST:
                raise too_deep(name)
        elif kind == "close":
            if not within:
                raise _broken(name)
            closed, key = within.pop(), None
            if within:
                within[-1][1].setdefault(*closed)
            else:
                yield closed
        elif kind and (key is None or not within):
            key = token[kind].lower()
        elif kind and key is not None:
            within[-1][1].setdefault(key, token[kind])
            key = None
    if within:
        raise _broken(name)


def _value(block: Block, *keys: str) -> str:
    """The first of these keys that holds text."""
    return next((each for key in keys if isinstance(each := block.get(key), str) and each), "")


def _broken(name: str) -> BadInput:
    return BadInput("{name} is cut short or damaged: its brackets do not pair up.", name=name)
