"""The games that can be hosted."""

from app.arcade.game import ArcadeGame
from app.play.arcade.catalog import arcade_games
from app.play.duel.served import GAME_ID, duel_game


def live_game(game_id: str) -> ArcadeGame | None:
    """The game that an invite names, if this Gamr has it."""
    if game_id == GAME_ID:
        return duel_game()
    return arcade_games().get(game_id)
