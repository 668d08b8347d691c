"""From a file to its text, however it was saved."""

import unicodedata
from pathlib import Path

from app.byog.model import LARGEST_FILE
from app.core.decoding import text_of
from app.core.errors import BadInput

_LONGEST_MARK = 4  # an empty file may still have a byte-order mark
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", error)
        raise BadInput("Cannot read {name}: {why}.", name=path.name, why=why) from error
    if len(raw) > LARGEST_FILE:
        raise BadInput(
            "{name} is larger than {most} MB: split it up.", name=path.name, most=LARGEST_FILE >> 20
        )
    return decode(raw, path.name)


def decode(raw: bytes, name: str) -> str:
    if raw.startswith(_SPREADSHEETS):
        raise BadInput("{name} is a workbook or an archive: save it as CSV first.", name=name)
    text = text_of(raw)
    if "\0" in text or (not text and len(raw) > _LONGEST_MARK):
        raise BadInput("{name} is not a text file.", name=name)
    return unicodedata.normalize("NFC", text.rstrip("\x1a"))
