"""Each game's personality sheet, from resources/look/arcade."""

from functools import cache
from typing import Literal

from msgspec import Struct
from PySide6.QtGui import QColor

from app.arcade.game import ArcadeGame
from app.ui.theme.tokens import colours

Shine = Literal["confetti", "sparks", "daylight", "blocks", "rain", "harvest", "chips"]


class Personality(Struct, frozen=True):
    family: Literal["book", "toybox", "room"]
    accent: QColor
    tile: str
    board: dict[str, QColor]
    celebration: Shine
    won: str  # its banners' words
    lost: str


@cache
def personality(arcade_game: ArcadeGame) -> Personality:
    return colours(f"arcade/{arcade_game.id if arcade_game.built_in else 'guest'}", Personality)
