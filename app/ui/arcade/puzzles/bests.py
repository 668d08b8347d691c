"""The best-time line. The puzzle book ranks by time, and the toy box by moves and then time."""

from app.arcade.game import ArcadeGame
from app.arcade.results import daily_bests, endless_bests
from app.core.wording import clock_words
from app.play.arcade.local_session import LocalSession
from app.poc.model.state import State
from app.poc.model.tables import Bests
from app.ui.arcade.personality import personality
from app.ui.i18n.words import tr


def best_line(state: State, arcade_game: ArcadeGame, *, daily: bool) -> str:
    """The dailies' bests or Endless's, or nothing if there are none."""
    bests, parts = _bests(state, arcade_game, daily=daily), []
    if bests.fewest and _counts_moves(arcade_game):
        moves, seconds = bests.fewest
        words = tr("{count} move|{count} moves", count=moves)
        parts.append(tr("Best solve {moves} in {time}", moves=words, time=clock_words(seconds)))
    elif bests.seconds is not None:
        parts.append(tr("Best time {time}", time=clock_words(bests.seconds)))
    if bests.score:
        parts.append(tr("Best score {score}", score=bests.score))
    return " · ".join(parts)


def is_best(session: LocalSession) -> bool:
    """Whether this solve is the one on the best-time line."""
    if session.assisted or not (session.outcome and session.outcome.solved):
        return False
    bests = _bests(session.game.save, session.arcade_game, daily=bool(session.daily))
    if _counts_moves(session.arcade_game):
        return bests.fewest == (session.moves, session.seconds)
    return bests.seconds == session.seconds


def _bests(state: State, arcade_game: ArcadeGame, *, daily: bool) -> Bests:
    return (daily_bests if daily else endless_bests)(state, arcade_game.id)


def _counts_moves(arcade_game: ArcadeGame) -> bool:
    return personality(arcade_game).family == "toybox"
