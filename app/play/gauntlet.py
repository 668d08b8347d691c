"""The Gauntlet by the player's clock."""

from datetime import date, datetime, time, timedelta

from app.content.rulesets import rules_for
from app.core.wording import Translate, english
from app.play.game import Game
from app.poc.model.days import DAY
from app.poc.model.ruleset import Ruleset
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.gauntlet.runs import open_days, run_of
from app.poc.modes.gauntlet.streaks import streak_ending

_NIGHT_ENDS = time(6)
_WON, _RETRIED = "🟩", "🟥"
_MOST_RETRIES_DRAWN = 5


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


def result_text(game: Game, day: date, tr: Translate = english) -> str:
    """A cleared run, to paste into a chat."""
    run = run_of(game.save, day)
    rows = [
        f"{_RETRIED * min(attempts - 1, _MOST_RETRIES_DRAWN)}{_WON} {battle.foe.card.name}"
        for attempts, battle in zip(run.attempts, run.won, strict=True)
    ]
    totals = tr(
        "Attempts {attempts} · turns {turns} · streak {streak}",
        attempts=sum(run.attempts),
        turns=sum(len(battle.moves) for battle in run.won),
        streak=streak_ending(game.save, day),
    )
    return "\n".join([tr("Gamr Gauntlet {day}", day=day), *rows, totals])
