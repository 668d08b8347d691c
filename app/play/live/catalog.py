"""The games that can be hosted."""

from app.arcade.game import ArcadeGame
from app.play.arcade.catalog import arcade_games


def live_game(game_id: str) -> ArcadeGame | None:
    """The game that an invite names, if this Gamr has it."""
    return arcade_games().get(game_id)
