"""The one place where a file's bytes become text."""

from io import BufferedReader, TextIOWrapper
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "cp932"]
# The library ranks readings by how messy they look, and finds “Six® Siege” tidier as Japanese.
_HEAD_START = {"utf_8": 1, "cp1252": 0.01}
BYTE_ORDER_MARK = "\ufeff"


def text_of(raw: bytes) -> str:
    """Empty if the bytes are text in none of the encodings that people save in."""
    return str(_best_reading(raw) or "").lstrip(BYTE_ORDER_MARK)


def text_stream(file: BufferedReader) -> TextIOWrapper | None:
    """For a file too long to hold at once. None if it does not open as text."""
    best = _best_reading(file.peek())
    return TextIOWrapper(file, best.encoding, errors="replace") if best else None


def _best_reading(raw: bytes) -> "CharsetMatch | None":
    from charset_normalizer import from_bytes

    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1)
    return min(
        readings, key=lambda each: each.chaos - _HEAD_START.get(each.encoding, 0), default=None
    )
