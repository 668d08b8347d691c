"""Helpers that many tests share."""

import os
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest

from app.content.rulesets import LEAGUES, league_ruleset
from app.core.rng import Stream
from app.play import league
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.autoplay import autoplay, battle_rules
from app.play.game import today
from app.play.league import play_turn
from app.play.links.create import challenge_link, last_battle
from app.play.links.originals import forging
from app.poc.league.battle import choices
from app.poc.league.team import SetTeam
from app.poc.model.tables import LIBRARY
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.gauntlet.runs import run_of
from app.poc.modes.hunt.bot import finishing_command
from app.poc.modes.playthrough.commands import KeepRecruit, StartDaily
from app.poc.modes.playthrough.history import last_run
from app.poc.modes.playthrough.run import begin
from app.poc.modes.playthrough.setup import lent
from app.poc.modes.playthrough.tables import Setup
from app.poc.simulation.playthrough_bots import Planner
from app.poc.simulation.playthrough_study import play_out
from app.verify.links import open_link

THOROUGH = bool(os.environ.get("GAMR_THOROUGH"))  # as in CI
slow = pytest.mark.skipif(not THOROUGH, reason="slow: set GAMR_THOROUGH=1")
SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"the public test file {name} is not here")
    return path


class Clock:
    """A clock that only moves when a test sets `now`."""

    def __init__(self, now=datetime(2027, 3, 1, 12, tzinfo=UTC)):
        self.now = now

    def __call__(self):
        return self.now


def fight_on(game):
    """Plays the open battle to its end with the quickest moves, and returns its last facts."""
    while game.player.encounter:
        outcome = game.emit(finishing_command(battle_rules(game), game.save))
    return outcome.facts


def win_gauntlet_fight(game, day=None, fighter=None):
    """Retries the next fight until it is won, and returns the winning move's facts."""
    today = game.clock().date()
    day = day or today
    won = run_of(game.save, day).won
    while run_of(game.save, day).won == won:
        game.emit(FightGauntlet(day, today, fighter, game.clock()))
        facts = fight_on(game)
    return facts


def clear_gauntlet(game, day=None):
    """Returns the gold that it paid."""
    gold = game.player.gold
    while not run_of(game.save, day or game.clock().date()).cleared:
        win_gauntlet_fight(game, day)
    return game.player.gold - gold


LIGHTHOUSE = "a haunted lighthouse that eats ships"


def forge_link(game, description=LIGHTHOUSE, title=""):
    """Forges, and returns the card's id and its challenge link."""
    game.emit(forging(game, description, title))
    return game.player.newest, challenge_link(game, game.player.newest)


def beat_challenge(game, link):
    """Retries until it is won, and returns the winning move's facts."""
    while True:
        game.emit(open_link(link).accept(today(game)))
        facts = fight_on(game)
        if last_battle(game).result == "won":
            return facts


def trials(count):
    """How many of a long run of seeded trials to play."""
    return count if THOROUGH else count // 5


def field_family_team(game):
    """Hunts until three level-10 games may enter the Family Cup, and makes them the team."""
    team = []
    while len(team) < 3:
        list(autoplay(game, 20))
        library = game.save.rows(LIBRARY).values()
        team = [each.card.id for each in library if each.card.rating <= 7 and each.level >= 10]
    game.emit(SetTeam(tuple(team[:3])))


def best_choice(game):
    return league.best_choice(game.player.match)


def play_match(game):
    while game.player.match:
        play_turn(game, best_choice(game))


COMMONS = "bubble-bobble", "freeciv", "haunted-house"


def play_run(game, until=lambda run: run.over):
    """The planner plays the open Playthrough. Returns the run."""
    while not until(run := last_run(game.save)):
        if game.player.match:
            play_match(game)
        else:
            game.emit(Planner(league_ruleset(run.ruleset)).command(run))
    return run


def lose_daily_run(game):
    """By switching fighters whenever it can."""
    game.emit(StartDaily(today(game), game.clock()))
    while not (run := last_run(game.save)).over:
        if match := game.player.match:
            play_turn(game, choices(match.battle.you, match.battle.foe)[-1])
        else:
            game.emit(Planner(league_ruleset(run.ruleset)).command(run))
    if run.keepsakes:
        game.emit(KeepRecruit(run.keepsakes[0].id))


def solve_daily(game, name, day=None):
    """The puzzle's best bot plays it, in 1:09. Returns the session."""
    session = LocalSession(game, built_in()[name], day or today(game))
    session.seconds = 69
    while not session.closed:
        session.play(session.arcade_game.engine.bots[0].move(session.view, (), Stream("daily")))
    return session


@cache
def winning_run(*ids):
    """The first that the planner wins with these dex games."""
    rules = league_ruleset(LEAGUES[-1])
    setups = (Setup(f"WIN{n}", lent(rules.dex[each] for each in ids)) for n in range(20))
    played = (play_out(Planner(rules), begin(rules, each)) for each in setups)
    return next(each for each in played if each.phase == "won")


# Other numbers for everything that a battle, a link or a reward depends on.
OTHER_NUMBERS = {
    "stats": {"hp": {"divisor": 2500}},
    "battle": {"scale": 20},
    "hunt": {"win_gold": [500]},
    "gauntlet": {"clear_gold": [7], "loaner_choices": 1},
    "arcade": {"games": {"code-lock": {"par": 100_000}}},
}
