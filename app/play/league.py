"""Playing a League match: the opponent's mind is asked before the player's choice is known."""

from app.content.rulesets import league
from app.play.game import Game
from app.poc.league.battle import choices
from app.poc.league.bots import reply
from app.poc.league.commands import Choose, Throw, match_of
from app.poc.model.facts import AnyFact
from app.poc.model.league import WAIT, Match


def opponents_reply(match: Match) -> int:
    """Pure, so the window can work it out on another thread while the player thinks."""
    return reply(league(), match.battle, match.mind)


def play_turn(game: Game, choice: int | str, replied: int | None = None) -> list[AnyFact]:
    """Plays a choice or throws a case, then lets the opponent replace a fighter that fainted."""
    facts = let_opponent_replace(game)
    if replied is None or facts:
        replied = opponents_reply(match_of(game.save))
    command = Throw(choice, replied) if isinstance(choice, str) else Choose(choice, replied)
    return [*facts, *game.emit(command).facts, *let_opponent_replace(game)]


def let_opponent_replace(game: Game) -> list[AnyFact]:
    match = game.player.match
    if match and choices(match.battle.you, match.battle.foe) == [WAIT]:
        return list(game.emit(Choose(WAIT, opponents_reply(match))).facts)
    return []
