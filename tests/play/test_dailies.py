from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.dailies import Gauntlet, Playthrough, dailies, day_text
from app.play.game import today
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.poc.model.days import DAY
from app.poc.modes.gauntlet.runs import pairings
from app.poc.modes.playthrough.commands import Abandon, StartDaily
from tests.support import clear_gauntlet, lose_daily_run, solve_daily, win_gauntlet_fight

LOS_ANGELES, SYDNEY = ZoneInfo("America/Los_Angeles"), ZoneInfo("Australia/Sydney")


@pytest.fixture(autouse=True)
def started(game):
    game.emit(Start("fps"))


def keep(game, daily):
    if isinstance(daily, Gauntlet):
        clear_gauntlet(game)
    elif isinstance(daily, Playthrough):
        lose_daily_run(game)
    else:
        solve_daily(game, daily.arcade_game.id)


@pytest.mark.parametrize(("hours", "days"), [(16, [1, 2, 2]), (28, [0, 1, 1])])
@pytest.mark.parametrize("index", range(5))
def test_every_streak_forgives_only_a_date_that_a_flight_skipped(game, clock, index, hours, days):
    daily, seen = dailies(game)[index], []
    clock.now = datetime(2027, 3, 26, 21, tzinfo=LOS_ANGELES)
    keep(game, daily)
    clock.now = clock.now.astimezone(SYDNEY) + timedelta(hours=hours)
    assert today(game).day == 28
    seen.append(daily.streak.length(clock()))
    keep(game, daily)
    seen.append(daily.streak.length(clock()))
    clock.now += DAY
    assert [*seen, daily.streak.length(clock())] == days
    assert verify_save(game.folder).fault is None


def test_an_abandoned_playthrough_is_lost_and_keeps_no_streak(game, clock):
    game.emit(StartDaily(today(game), clock()))
    assert Playthrough(game).standing(today(game)) == "begun"
    game.emit(Abandon())
    assert Playthrough(game).standing(today(game)) == "lost"
    assert Playthrough(game).streak.length(clock()) == 0


def test_a_gauntlet_is_lost_once_it_can_no_longer_be_finished(game, clock):
    day, standings = today(game), []
    win_gauntlet_fight(game)
    for _ in range(3):
        standings.append(Gauntlet(game).standing(day))
        clock.now += DAY
    assert standings == ["begun", "begun", "lost"]


def test_the_days_result_is_one_text_with_no_spoilers(game, clock):
    solve_daily(game, "code-lock")
    clock.now += DAY
    day = today(game)
    clear_gauntlet(game)
    lock = solve_daily(game, "code-lock")
    LocalSession(game, built_in()["tower-builder"], day).keep(give_up=True)
    text = day_text(game, day)
    assert text.splitlines()[0] == "Gamr Dailies 2027-03-02 · 2/5"
    assert text.splitlines()[1].startswith("✅ Gauntlet: 3 of 3 won · ")
    assert text.splitlines()[2:] == [
        "⬜ Playthrough",
        f"✅ Code Lock: Score {110 - 10 * lock.moves} · {lock.moves} moves · 1:09 🔥2",
        "⬜ Maze Runner",
        "❌ Tower Builder: Score 0 · 0 moves · 0:00",
    ]
    secrets = [lock.view.code, *(each.opponent.name for each in pairings(game.rules, day))]
    assert not any(each in text for each in secrets)
