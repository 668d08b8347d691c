"""Canonical JSON (RFC 8785), the form of everything signed."""

import re
from contextlib import suppress
from typing import Any, NoReturn

import msgspec
import rfc8785

from app.core.errors import BadInput

# Sorting keys gives RFC 8785's bytes unless an integer is huge or a character is past U+FFFF.
_NEEDS_FULL_RULES = re.compile(rb"[:,\[]-?\d{16}|[\xf0-\xf4]")


def _no_floats(text: str) -> NoReturn:
    raise ValueError(f"{text} is not an integer")


_DECODER = msgspec.json.Decoder(float_hook=_no_floats)
_SORTED = msgspec.json.Encoder(order="sorted")


def dumps(value: Any) -> bytes:
    """Raises ValueError for what RFC 8785 cannot spell. The library only runs when it is needed."""
    with suppress(ValueError):
        quick = _SORTED.encode(value)
        if not _NEEDS_FULL_RULES.search(quick):
            _DECODER.decode(quick)
            return quick
    return rfc8785.dumps(value)


def loads(data: bytes) -> dict[str, Any]:
    """Reads a signed object. Only its canonical spelling passes, which rules out duplicate keys."""
    try:
        value = _DECODER.decode(data)
        spelt = rfc8785.dumps(value) if _NEEDS_FULL_RULES.search(data) else _SORTED.encode(value)
    except (ValueError, RecursionError) as error:
        raise BadInput("Its contents are not valid signed JSON.") from error
    if spelt != data or not isinstance(value, dict):
        raise BadInput("Its contents are not a canonical JSON object.")
    return value
