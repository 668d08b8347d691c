"""The arcade: one contract for games, six games that keep it, and their bots.

The names exported here are public. A package adds a game by pointing an entry point of the group
`gamr.games` at an `Engine`.
"""

from app.arcade.contract import Bot, Engine, IllegalMove, Line, MalformedMove, Move, Outcome, Phrase
from app.core.rng import Stream

__all__ = [
    "Bot",
    "Engine",
    "IllegalMove",
    "Line",
    "MalformedMove",
    "Move",
    "Outcome",
    "Phrase",
    "Stream",
]
