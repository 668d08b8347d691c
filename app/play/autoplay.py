"""Lets the bot hunt on a real save."""

from collections.abc import Iterator

from app.content.rulesets import league
from app.core.errors import Refusal
from app.play.game import Game
from app.play.league import opponents_reply
from app.poc.league.bots import reply, swap_sides
from app.poc.league.commands import Choose
from app.poc.model.engine import Applied
from app.poc.modes.hunt.bot import finishing_command, hunting_command
from app.poc.modes.hunt.commands import Hunt


def autoplay(game: Game, hunts: int) -> Iterator[Applied]:
    """Finishes what is open, then hunts. Yields each action once it is saved."""
    game.save.active_fighter()
    while True:
        game.catch_up()
        head = game.save.head
        command = finishing_command(game.rules, game.save)
        if match := game.player.match:
            command = Choose(
                reply(league(), swap_sides(match.battle), "lookahead"), opponents_reply(match)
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
