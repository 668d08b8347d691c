"""Every colour, radius and duration has a name. Colours are data in resources/look."""

from enum import IntEnum
from typing import TypeVar

import msgspec
from PySide6.QtGui import QColor

from app import assets

T = TypeVar("T")
SMALLEST = 1024, 640  # the window's size
ROOMY = 1280, 720  # a larger window scales everything up, as long as this much still fits


class Paper(msgspec.Struct, frozen=True):
    desk: QColor
    desk_dark: QColor
    sheet: QColor
    card: QColor
    well: QColor
    line: QColor  # a hairline; never the only sign of a control
    edge: QColor  # a control's outline
    ink: QColor
    ink_soft: QColor
    on_ink: QColor
    lip: QColor
    pick: QColor
    pick_tint: QColor
    good: QColor
    good_tint: QColor
    bad: QColor
    bad_tint: QColor
    gold: QColor
    gold_ink: QColor
    shadow: QColor
    scrim: QColor
    tiles: dict[str, QColor]


class TableStyle(msgspec.Struct, frozen=True, eq=False):
    """One look for the card room. Styles compare by identity, so they can key a cache."""

    id: str
    name: str
    note: str
    felt: QColor
    rail: QColor
    panel: QColor
    words: QColor  # on the felt and on panels
    words_soft: QColor
    turn: QColor
    good: QColor  # good, warn and bad sit on panels
    warn: QColor
    bad: QColor
    card: QColor
    card_edge: QColor  # lifts a card or a card back off the felt
    back: QColor
    ink: QColor  # marks and large figures on a card
    card_words: QColor  # small text on a card
    button: QColor
    on_button: QColor


CARD_RATIO = 1.4  # of its height to its width


class Radius(IntEnum):
    CHIP = 6
    BUTTON = 8
    CARD = 12
    SHEET = 16
    RAIL = 26
    TOY_BUTTON = 12
    TOY_SHEET = 20


class Duration(IntEnum):
    """Milliseconds at the Relaxed speed."""

    LIFT = 120
    BLINK = 140
    LUNGE = 260
    FLIP = 360
    DEAL = 420
    HIT = 560
    FAINT = 620
    BOT = 900
    CELEBRATE = 1400
    LEGEND = 2200
    EVOLVE = 3200
    TOAST = 4200
    READ_TIP = 4500


def _colour(_type: type, text: str) -> QColor:
    return QColor(text)


def colours(name: str, shape: type[T]) -> T:
    """Reads a file of resources/look into `shape`, whose QColor fields are written as hex."""
    return msgspec.json.decode(assets.read_bytes(f"look/{name}.json"), type=shape, dec_hook=_colour)


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(colour.alphaF() * max(0.0, min(1.0, opacity)))
    return result


def mixed(colour: QColor, other: QColor, share: float) -> QColor:
    """`colour` with `share` of `other` stirred in."""
    return QColor.fromRgbF(
        colour.redF() + (other.redF() - colour.redF()) * share,
        colour.greenF() + (other.greenF() - colour.greenF()) * share,
        colour.blueF() + (other.blueF() - colour.blueF()) * share,
    )


PAPER = colours("paper", Paper)
TABLES = {style.id: style for style in colours("tables", list[TableStyle])}
DEFAULT_TABLE = TABLES["clubhouse"]
