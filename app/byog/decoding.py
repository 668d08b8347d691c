"""From a file to its text, however it was saved."""

import codecs
import unicodedata
from pathlib import Path

from app.byog.model import LARGEST_FILE
from app.core.errors import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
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
    try:
        text = raw.decode(_encoding(raw))
    except UnicodeDecodeError as error:
        raise BadInput(
            "{name} is not readable text at byte {byte}: save it as UTF-8.",
            name=name,
            byte=error.start,
        ) from error
    if "\0" in text:
        raise BadInput("{name} is not a text file.", name=name)
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    start = raw[:400]
    if start.count(0) * 4 > len(start):
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        raw.decode()
    except UnicodeDecodeError:
        # Western text has a few accents among plain letters. Only past that is a guess worth it.
        letters = raw.translate(None, bytes(range(65)))
        if len(letters.translate(None, bytes(range(128)))) * 4 < len(letters):
            return "cp1252"
        from charset_normalizer import from_bytes

        best = from_bytes(raw).best()
        return best.encoding if best else "cp1252"
    return "utf-8"
