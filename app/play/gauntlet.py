"""The Gauntlet by the player's clock."""

from datetime import date, datetime, time, timedelta

from app.content.rulesets import rules_for
from app.play.game import Game
from app.poc.model.days import DAY
from app.poc.model.ruleset import Ruleset
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.gauntlet.runs import open_days, run_of

_NIGHT_ENDS = time(6)


def current_day(game: Game) -> date:
    """The run to offer first: in the small hours, one that midnight interrupted."""
    now = game.clock()
    carried = now.time() < _NIGHT_ENDS and not run_of(game.save, now.date()).attempts
    return open_days(game.save, now.date())[0] if carried else now.date()


def rules_of_day(game: Game, day: date) -> Ruleset:
    """The ruleset that a day's run was begun under, or would be."""
    return rules_for(FightGauntlet(day, day), game.save)


def until_midnight(now: datetime) -> timedelta:
    """Real time left, which on a day when the clocks change is not what the dial suggests."""
    midnight = datetime.combine(now.date() + DAY, time())
    # A fixed offset comes from the system clock, whose zone knows tomorrow's offset.
    fixed = now.tzinfo is None or now.tzinfo.utcoffset(None) is not None
    if fixed and now.astimezone().utcoffset() == now.utcoffset():
        return timedelta(seconds=midnight.timestamp() - now.timestamp())
    return timedelta(seconds=midnight.replace(tzinfo=now.tzinfo).timestamp() - now.timestamp())
