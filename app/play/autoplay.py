"""Lets the bot hunt on a real save."""

from collections.abc import Iterator

from app.core.errors import Refusal
from app.play.content import league
from app.play.game import Game
from app.play.matches import opponents_reply
from app.poc.bot import finishing_command, hunting_command
from app.poc.engine import Outcome
from app.poc.hunt import Hunt
from app.poc.league.match import Choose
from app.poc.league.minds import reply, turned


def autoplay(game: Game, hunts: int) -> Iterator[Outcome]:
    """Finishes what is open, then hunts. Yields each action once it is saved."""
    game.save.active_fighter()
    while True:
        game.catch_up()
        head = game.save.head
        command = finishing_command(game.rules, game.save)
        if match := game.player.match:
            command = Choose(
                reply(league(), turned(match.battle), "lookahead"), opponents_reply(match)
            )
        if command is None:
            if hunts == 0:
                return
            command = hunting_command(game.rules, game.save)
        try:
            outcome = game.emit(command, bot=True)
        except Refusal:
            if game.save.head != head:
                continue  # another process moved first: look again
            raise
        hunts -= isinstance(command, Hunt)
        yield outcome
