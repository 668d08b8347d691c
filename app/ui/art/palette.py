"""The art's named colours, and the tones derived from them."""

import msgspec
from PySide6.QtGui import QColor

from app.poc.model.cards import Genre, Rarity
from app.ui.theme import tokens

Pair = tuple[QColor, QColor]


class Edition(msgspec.Struct, frozen=True):
    stock: QColor
    words: QColor
    leaf: list[QColor]  # gradient stops, corner to corner


class Art(msgspec.Struct, frozen=True):
    paints: dict[str, QColor]
    genres: dict[Genre, QColor]
    rarities: dict[Rarity, QColor]
    ratings: dict[str, QColor]
    frames: dict[Rarity, list[QColor]]  # gradient stops, corner to corner
    foil: list[QColor]  # gradient stops, all the way round
    edition: Edition
    party: list[QColor]
    colourways: dict[str, Pair]  # body, accent
    complexions: list[Pair]  # skin, hair
    skies: dict[str, Pair]  # overhead, horizon
    night_skies: dict[str, Pair]


ART = tokens.colours("art", Art)
PAINTS = ART.paints
INK = PAINTS["ink"]
WHITE = PAINTS["white"]


def shaded(colour: QColor, depth: float = 0.24) -> QColor:
    """Shadows lean to violet, which stays lively where black would turn muddy."""
    return tokens.mixed(colour, PAINTS["shadow"], depth)


def tinted(colour: QColor, share: float = 0.45) -> QColor:
    return tokens.mixed(colour, WHITE, share)
