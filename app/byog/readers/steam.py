"""Steam's own files: an appmanifest .acf for each installed game, and the list of its libraries."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from app.byog.columns import no_names
from app.byog.decoding import read_text
from app.byog.limits import DEEPEST, LARGEST_VALVE_FILE, counted, too_deep, too_large
from app.byog.model import Contents, Entry
from app.core.errors import BadInput

if TYPE_CHECKING:
    from srctools.keyvalues import Keyvalues

PACK = "Steam"

_OPENING = re.compile(r'(?://.*\n\s*)*(?:"[\w .-]+"\s*\{|\w+\s*\n\s*\{\s*")')
_APP = re.compile(r'appstate"?\s*+\{', re.IGNORECASE)
_PLAIN_NAME = re.compile(r'"AppState"\s*+\{[^{}]{0,500}?\n\t"name"\t+"([^"\\\n]+)"\r?\n')


def recognises(opening: str) -> bool:
    return bool(_OPENING.match(opening))


def read(text: str, name: str) -> Contents:
    blocks = _blocks(text, name) if _APP.search(text) else []
    titles = counted(_title(each) for each in blocks if each.name == "appstate")
    if not titles:
        raise BadInput(
            "{name} seems to be one of Steam's settings files, which have app ids but no names: "
            "import the steamapps folder instead.",
            name=name,
        )
    if not any(titles):
        raise no_names(name)
    return Contents([Entry(name, {"name": title}) for title in titles], PACK)


def read_manifest(raw: bytes, name: str) -> Contents:
    """One that Steam wrote, and so is UTF-8. A name with no escapes needs no parsing."""
    text = raw.decode(errors="replace")
    found = _PLAIN_NAME.match(text)
    return Contents([Entry(name, {"name": found[1]})], PACK) if found else read(text, name)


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
            for listed in _blocks(read_text(index), index.name):
                # Until 2021 each number held a path, and since then a block with one.
                places = (each for each in listed if each.name.isdigit())
                paths = (each["path", ""] if each.has_children() else each.value for each in places)
                found += [Path(path) for path in paths if path]
    return found


def _title(app: "Keyvalues") -> str:
    """Old files keep it under `UserConfig`."""
    return app["name", ""] or app.find_block("userconfig", or_blank=True)["name", ""]


def _blocks(text: str, name: str) -> list["Keyvalues"]:
    """The outermost ones."""
    import srctools.keyvalues as valve

    if len(text) > LARGEST_VALVE_FILE:
        raise too_large(name, LARGEST_VALVE_FILE)
    try:
        root = valve.Keyvalues.parse(text, single_line=True)
    except (valve.KeyValError, IndexError) as error:
        raise BadInput(
            "{name} is cut short or damaged: its brackets do not pair up.", name=name
        ) from error
    blocks = inside = [each for each in root if each.has_children()]
    for _ in range(DEEPEST):
        inside = [each for block in inside for each in block if each.has_children()]
        if not inside:
            return blocks
    raise too_deep(name)
