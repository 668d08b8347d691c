"""Handling text that people type."""

import re
import unicodedata
from functools import lru_cache

_STEERING = re.compile(
    r"\x1b\[[0-9;]*m|"
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    r"\ud800-\udfff]"
)
_SPACES = re.compile(r"[\t-\r \xa0\u2000-\u200a\u2028\u2029\u202f\u3000]+")
_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())


@lru_cache(maxsize=65536)
def searchable(text: str) -> str:
    """Letters and digits alone, without case or accents: “pokemon” finds “Pokémon”."""
    if text.isascii():
        return text.encode().translate(None, _ASCII_MARKS).decode().lower()
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def plain(text: str) -> str:
    """One line, with nothing that could steer a terminal or turn the writing around."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip(" ")
    return _SPACES.sub(" ", _STEERING.sub("", text)).strip(" ")
