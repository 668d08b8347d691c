"""Lets the bot hunt on a real save."""

from collections.abc import Iterator

from app.content.rulesets import rules_for
from app.core.errors import Refusal
from app.play.game import Game
from app.play.league import best_choice, opponents_reply
from app.poc.classic.commands import Flee
from app.poc.league.commands import Choose
from app.poc.model.engine import Applied
from app.poc.model.ruleset import Ruleset
from app.poc.modes.hunt.bot import finishing_command, hunting_command
from app.poc.modes.hunt.commands import Hunt


def battle_rules(game: Game) -> Ruleset:
    """Those of the Classic battle that is open, or else the newest."""
    return rules_for(Flee(), game.save)


def autoplay(game: Game, hunts: int) -> Iterator[Applied]:
    """Finishes what is open, then hunts. Yields each action once it is saved."""
    game.save.active_fighter()
    while True:
        game.catch_up()
        head = game.save.head
        command = finishing_command(battle_rules(game), game.save)
        if match := game.player.match:
            command = Choose(best_choice(match), opponents_reply(match))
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
