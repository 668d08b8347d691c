"""Each card's look: chosen for a built-in card, and read from the words of any other."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

import msgspec

from app import assets
from app.forge.looks.look import Look
from app.poc.model.cards import Card

if TYPE_CHECKING:
    from app.forge.looks.scanner import Scanner


def look_of(card: Card) -> Look:
    if card.source == "boss":
        return Look()
    if card.source == "forged":
        return look_in(card.tagline)
    if card.source == "imported":
        return look_in(card.name)
    return _chosen().get(card.seed) or look_in(card.name)


@lru_cache(maxsize=4096)
def look_in(text: str) -> Look:
    from app.forge.looks.reader import read_look

    return read_look(scanner().scan(text))


@cache
def scanner() -> "Scanner":
    """Each language is loaded when a text first needs it."""
    from app.forge.looks.scanner import Scanner, WordList

    return Scanner(
        lambda name: msgspec.json.decode(
            assets.read_bytes(f"look/words/{name}.json"), type=WordList
        )
    )


@cache
def _chosen() -> dict[str, Look]:
    return msgspec.json.decode(assets.read_bytes("look/dex.json"), type=dict[str, Look])
