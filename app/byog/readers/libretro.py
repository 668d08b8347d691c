"""The clrmamepro .dat files of libretro's database."""

import re

from app.byog.limits import counted
from app.byog.model import Contents, Entry
from app.byog.readers.key_values import Block, blocks, value
from app.core.errors import BadInput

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
    games = (block for key, block in blocks(text, name, _TOKENS) if key in ("game", "machine"))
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
    title = set_title(value(game, "name", "comment"), value(game, "description"))
    return {
        "name": title.replace('\\"', '"'),
        "genre": value(game, "genre"),
        "year": value(game, "releaseyear", "year"),
        "rating": value(game, "esrb_rating", "pegi_rating"),
    }
