"""Handling text that people type."""

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=65536)
def searchable(text: str) -> str:
    """Letters and digits alone, without case or accents: “pokemon” finds “Pokémon”."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
