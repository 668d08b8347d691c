"""Steam's own files: an appmanifest .acf for each installed game, and the list of its libraries."""

import re
from contextlib import suppress
from operator import itemgetter
from pathlib import Path

from app.byog.columns import no_names
from app.byog.decoding import read_text
from app.byog.limits import counted
from app.byog.model import Contents, Entry
from app.byog.readers.key_values import Block, blocks, value
from app.core.errors import BadInput

PACK = "Steam"

_OPENING = re.compile(r'(?://.*\n\s*)*(?:"[\w .-]+"\s*\{|\w+\s*\n\s*\{\s*")')
_TOKENS = re.compile(
    r'\s*+(?:"(?P<quoted>(?:[^"\\]++|\\.)*+)"?|(?P<open>\{)|(?P<close>\})'
    r'|//.*|(?P<bare>[^\s"{}]+)|\Z)'
)
_AS_FAR_AS_NAME = re.compile(r'"AppState"\s*+\{[^{}]{0,500}?\n\t"name"\t.*\n')
_ESCAPE = re.compile(r'\\([\\"])')


def recognises(opening: str) -> bool:
    return bool(_OPENING.match(opening))


def read(text: str, name: str) -> Contents:
    apps = counted(block for key, block in blocks(text, name, _TOKENS) if key == "appstate")
    if not apps:
        raise BadInput(
            "{name} seems to be one of Steam's settings files, which have app ids but no names: "
            "import the steamapps folder instead.",
            name=name,
        )
    titles = [_title(app) for app in apps]
    if not any(titles):
        raise no_names(name)
    return Contents([Entry(name, {"name": title}) for title in titles], PACK)


def read_manifest(raw: bytes, name: str) -> Contents:
    """One that Steam wrote, and so is UTF-8. The many keys after its name are not needed."""
    text = raw.decode(errors="replace")
    top = _AS_FAR_AS_NAME.match(text)
    return read(top[0] + "}" if top else text, name)


def manifests_in(folder: Path) -> list[Path]:
    """Those of a steamapps folder, or of the folder that holds one."""
    for each in (folder, folder / "steamapps", folder / "SteamApps"):
        with suppress(OSError):
            if found := sorted(each.glob("appmanifest_*.acf"), key=str):
                return found
    return []


def libraries(root: Path) -> list[Path]:
    """Steam's folder, and the libraries that it has on other drives."""
    found = [root]
    for index in (root / "steamapps/libraryfolders.vdf", root / "config/libraryfolders.vdf"):
        with suppress(BadInput):
            for _, listed in blocks(read_text(index), index.name, _TOKENS):
                # Until 2021 each number held a path, and since then a block with one.
                places = (each for key, each in listed.items() if key.isdigit())
                paths = (each if isinstance(each, str) else value(each, "path") for each in places)
                found += [Path(_unescaped(path)) for path in paths if path]
    return found


def _title(app: Block) -> str:
    older = app.get("userconfig")
    title = value(app, "name") or (value(older, "name") if isinstance(older, dict) else "")
    return _unescaped(title)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(itemgetter(1), text)
