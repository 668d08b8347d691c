"""Playing a League match: the opponent's bot is asked before the player's choice is known."""

from collections.abc import Callable

from app.content.rulesets import league_ruleset
from app.play.game import Game
from app.poc.league.battle import choices
from app.poc.league.bots import reply, swap_sides
from app.poc.league.commands import Choose, match_of
from app.poc.model.engine import Command
from app.poc.model.facts import Fact
from app.poc.model.league import WAIT, BotName, Match

# A choice, or a mode's own command, which is still to be given the opponent's reply.
Play = int | Callable[[int], Command]


def opponents_reply(match: Match) -> int:
    """Pure, so the window can work it out on another thread while the player thinks."""
    return reply(league_ruleset(match.ruleset), match.battle, match.mind)


def best_choice(match: Match, bot: BotName = "lookahead") -> int:
    """What a bot would do in the player's place."""
    return reply(league_ruleset(match.ruleset), swap_sides(match.battle), bot)


def play_turn(game: Game, choice: Play, replied: int | None = None) -> list[Fact]:
    """Plays the player's turn, then lets the opponent replace a fighter that fainted."""
    facts = let_opponent_replace(game)
    if replied is None or facts:
        replied = opponents_reply(match_of(game.save))
    command = Choose(choice, replied) if isinstance(choice, int) else choice(replied)
    return [*facts, *game.emit(command).facts, *let_opponent_replace(game)]


def let_opponent_replace(game: Game) -> list[Fact]:
    match = game.player.match
    if match and choices(match.battle.you, match.battle.foe) == [WAIT]:
        return list(game.emit(Choose(WAIT, opponents_reply(match))).facts)
    return []
