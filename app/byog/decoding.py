"""From a file to its bytes and its text, however it was saved."""

import re
import unicodedata
from pathlib import Path
from stat import S_ISREG

from app.byog.limits import LARGEST_FILE, too_large
from app.core.decoding import text_of
from app.core.errors import BadInput

_COLOUR_CODES = re.compile(rb"\x1b\[[0-9;]*m")  # as copied from a terminal
_BUFFER = 4096  # with none named, Python asks the system whether each file is a terminal
_LONGEST_MARK = 4  # an empty file may still have a byte-order mark


def read_bytes(path: Path, *, may_be_pipe: bool = True) -> bytes:
    try:
        status = path.stat()
        is_file = S_ISREG(status.st_mode)
        if not (is_file or may_be_pipe):
            raise BadInput("There is no file at {path}.", path=path.name)
        # A pipe has no size, and a read of the whole limit would reserve that much for each file.
        most = min(status.st_size, LARGEST_FILE) if is_file else LARGEST_FILE
        with path.open("rb", buffering=_BUFFER) as file:
            raw = file.read(most + 1)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", error)
        raise BadInput("Cannot read {name}: {why}.", name=path.name, why=why) from error
    if len(raw) > LARGEST_FILE:
        raise too_large(path.name)
    return raw


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path.name)


def decode(raw: bytes, name: str) -> str:
    """Every line ends in a line feed."""
    text = text_of(_COLOUR_CODES.sub(b"", raw))
    if "\0" in text or (not text and len(raw) > _LONGEST_MARK):
        raise BadInput(
            "{name} is not a text file, or a kind that Gamr reads: export your games as CSV.",
            name=name,
        )
    text = text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)
