"""The one place where a file's bytes become text."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "cp932"]
# The library ranks readings by how messy they look, and finds “Six® Siege” tidier as Japanese.
_HEAD_START = {"utf_8": 1, "cp1252": 0.01}


def text_of(raw: bytes) -> str:
    """Empty if the bytes are text in none of the encodings that people save in."""
    from charset_normalizer import from_bytes

    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1)
    best = min(
        readings, key=lambda each: each.chaos - _HEAD_START.get(each.encoding, 0), default=""
    )
    return str(best).lstrip("\ufeff")
