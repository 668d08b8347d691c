"""Canonical JSON (RFC 8785), the form of everything signed."""

from contextlib import suppress
from typing import Any, NoReturn

import msgspec
import rfc8785

from app.core.errors import BadInput

# One byte for each kind: a digit, what comes before a value, a four-byte character's start.
_KINDS = bytes.maketrans(b"123456789,[\xf1\xf2\xf3\xf4", b"000000000::\xf0\xf0\xf0\xf0")
_HUGE_INTEGER = b":" + b"0" * 16


def _needs_full_rules(data: bytes) -> bool:
    """Sorted keys are RFC 8785's bytes unless an integer is huge or a character is past U+FFFF."""
    kinds = data.translate(_KINDS, delete=b"-")
    return _HUGE_INTEGER in kinds or b"\xf0" in kinds


def _no_floats(text: str) -> NoReturn:
    raise ValueError(f"{text} is not an integer")


_DECODER = msgspec.json.Decoder(float_hook=_no_floats)
_SORTED = msgspec.json.Encoder(order="sorted")


def dumps(value: Any) -> bytes:
    """Raises ValueError for what RFC 8785 cannot spell. The library only runs when it is needed."""
    with suppress(ValueError):
        quick = _SORTED.encode(value)
        if not _needs_full_rules(quick):
            _DECODER.decode(quick)
            return quick
    return rfc8785.dumps(value)


def loads(data: bytes) -> dict[str, Any]:
    """Reads a signed object. Only its canonical spelling passes, which rules out duplicate keys."""
    try:
        value = _DECODER.decode(data)
        spelt = rfc8785.dumps(value) if _needs_full_rules(data) else _SORTED.encode(value)
    except (ValueError, RecursionError) as error:
        raise BadInput("Its contents are not valid signed JSON.") from error
    if spelt != data or not isinstance(value, dict):
        raise BadInput("Its contents are not a canonical JSON object.")
    return value
