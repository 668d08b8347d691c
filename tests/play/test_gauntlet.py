from contextlib import closing
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from app.core.errors import Refusal
from app.play.autoplay import autoplay
from app.play.game import Game, today
from app.play.gauntlet import current_day, until_midnight
from app.play.links.gauntlet_text import result_text
from app.play.replays import rebuild
from app.play.saves.verify import verify_save
from app.poc.classic.commands import Flee
from app.poc.collection.facts import XpGained
from app.poc.collection.library import Start
from app.poc.model.cards import Fighter
from app.poc.model.tables import BATTLES, LIBRARY
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.gauntlet.runs import run_of
from app.poc.modes.gauntlet.streaks import streak
from app.store.folder import Folder
from tests.support import Clock, clear_gauntlet, fight_on, win_gauntlet_fight

DAY = timedelta(days=1)
BERLIN, AUCKLAND, HONOLULU = map(
    ZoneInfo, ("Europe/Berlin", "Pacific/Auckland", "Pacific/Honolulu")
)
LOS_ANGELES, SYDNEY = map(ZoneInfo, ("America/Los_Angeles", "Australia/Sydney"))


@pytest.fixture(autouse=True)
def started(game):
    game.emit(Start("puzzle"))


def days(game):
    return streak(game.save, game.clock())


def refused_again(game):
    with pytest.raises(Refusal, match="already cleared"):
        game.emit(FightGauntlet(today(game), today(game)))


def test_another_save_in_another_time_zone_meets_the_same_three(game, tmp_path):
    clock = Clock(datetime(2027, 3, 1, 0, 5, tzinfo=AUCKLAND))
    with closing(Game(Folder(tmp_path / "other"), clock)) as other:
        other.emit(Start("fps"))
        list(autoplay(other, 5))
        imported = replace(other.rules.dex["doom"], id="import-1", source="imported")
        other.save.rows(LIBRARY)["import-1"] = Fighter(imported, 3)
        met = []
        for each in (game, other):
            clear_gauntlet(each)
            met.append([battle.foe.card for battle in run_of(each.save, date(2027, 3, 1)).won])
    assert met[0] == met[1]
    assert len(set(met[0])) == 3


def test_the_streak_pays_up_to_ten_days_and_a_missed_day_resets_it(game, clock):
    paid = []
    for _ in range(12):
        paid.append(clear_gauntlet(game))
        clock.now += DAY
    assert paid == [120, 140, 160, 180, 200, 220, 240, 260, 280, 300, 300, 300]
    assert days(game) == 12
    clock.now += DAY
    assert days(game) == 0
    assert clear_gauntlet(game) == 120
    assert verify_save(game.folder).fault is None


def test_a_run_begun_before_midnight_counts_for_the_day_it_began(game, clock):
    clock.now = datetime(2027, 3, 1, 23, 58, tzinfo=BERLIN)
    win_gauntlet_fight(game)
    game.emit(FightGauntlet(today(game), today(game)))
    clock.now += timedelta(minutes=5)
    fight_on(game)
    assert current_day(game) == date(2027, 3, 1)
    assert clear_gauntlet(game, date(2027, 3, 1)) == 120
    assert current_day(game) == date(2027, 3, 2)
    assert clear_gauntlet(game) == 140


@pytest.mark.parametrize("away", [-2, -1, 1])
def test_other_days_cannot_be_begun(game, away):
    with pytest.raises(Refusal, match="Only today's"):
        game.emit(FightGauntlet(today(game) + DAY * away, today(game)))


@pytest.mark.parametrize(("change", "hours"), [(date(2027, 3, 28), 23), (date(2027, 10, 31), 25)])
def test_daylight_saving_neither_breaks_a_streak_nor_the_countdown(game, clock, change, hours):
    midnight = datetime(change.year, change.month, change.day, tzinfo=BERLIN)
    assert until_midnight(midnight) == timedelta(hours=hours)
    for clock.now in (midnight - timedelta(minutes=1), midnight, midnight + DAY):
        clear_gauntlet(game)
    assert days(game) == 3


def test_flying_west_into_yesterday_pays_nothing_twice(game, clock):
    clock.now = datetime(2027, 3, 1, 9, tzinfo=AUCKLAND)
    clear_gauntlet(game)
    clock.now += DAY
    clear_gauntlet(game)
    clock.now = clock.now.astimezone(HONOLULU)
    assert today(game) == date(2027, 3, 1)
    refused_again(game)
    clock.now += DAY
    refused_again(game)
    clock.now += DAY
    assert clear_gauntlet(game) == 160


def test_flying_east_into_tomorrow_keeps_the_streak(game, clock):
    clock.now = datetime(2027, 3, 1, 9, tzinfo=HONOLULU)
    clear_gauntlet(game)
    clock.now = clock.now.astimezone(AUCKLAND)
    assert (today(game), days(game)) == (date(2027, 3, 2), 1)
    assert clear_gauntlet(game) == 140


def test_a_date_lost_over_the_pacific_is_forgiven(game, clock):
    for clock.now in (datetime(2027, 3, day, 21, tzinfo=LOS_ANGELES) for day in (25, 26)):
        clear_gauntlet(game)
    clock.now = clock.now.astimezone(SYDNEY) + timedelta(hours=16)
    assert (today(game), days(game)) == (date(2027, 3, 28), 2)
    assert (clear_gauntlet(game), days(game)) == (160, 3)
    clock.now += DAY
    assert (clear_gauntlet(game), days(game)) == (180, 4)
    assert verify_save(game.folder).fault is None


def test_a_day_that_has_ended_at_home_too_is_missed(game, clock):
    clock.now = datetime(2027, 3, 26, 21, tzinfo=LOS_ANGELES)
    clear_gauntlet(game)
    clock.now = clock.now.astimezone(SYDNEY) + timedelta(hours=28)
    assert (today(game), days(game)) == (date(2027, 3, 28), 0)
    assert clear_gauntlet(game) == 120


def test_landing_before_the_date_of_the_only_clear_shows_the_streak(game, clock):
    clock.now = datetime(2027, 3, 28, 8, tzinfo=SYDNEY)
    clear_gauntlet(game)
    clock.now = clock.now.astimezone(LOS_ANGELES)
    assert (today(game), days(game)) == (date(2027, 3, 27), 1)


@pytest.mark.parametrize("wrong_by", [-400, 3650])
def test_a_wrong_clock_put_right_loses_no_day_and_pays_none_twice(game, clock, wrong_by):
    true = clock.now
    clear_gauntlet(game)
    clock.now = true + DAY * wrong_by
    assert clear_gauntlet(game) == 120
    clock.now = true
    refused_again(game)
    clock.now = true + DAY
    assert clear_gauntlet(game) == 140
    clock.now = true + DAY * wrong_by
    refused_again(game)


def test_own_fighters_earn_xp_loaners_do_not_and_nothing_is_caught(game):
    assert not any(isinstance(fact, XpGained) for fact in win_gauntlet_fight(game))
    game.emit(FightGauntlet(today(game), today(game), "portal"))
    game.emit(Flee())
    assert any(isinstance(fact, XpGained) for fact in win_gauntlet_fight(game, fighter="portal"))
    assert (game.player.offer, game.player.gold) == (None, 100)


def test_retries_are_counted_reseeded_and_boasted_of(game):
    seeds = set()
    for _ in range(2):
        game.emit(FightGauntlet(today(game), today(game)))
        seeds.add(game.player.encounter.battle.seed)
        game.emit(Flee())
    clear_gauntlet(game)
    run, lines = run_of(game.save, today(game)), result_text(game, today(game)).splitlines()
    assert len(seeds) == 2
    assert lines[0] == "Gamr Gauntlet 2027-03-01"
    assert lines[1].startswith("🟥🟥")
    turns = sum(len(battle.moves) for battle in run.won)
    assert lines[4] == f"Attempts {sum(run.attempts)} · turns {turns} · streak 1"


def test_every_past_battle_is_rebuilt_from_the_log(game):
    list(autoplay(game, 6))
    clear_gauntlet(game)
    battles = [rebuild(game, past).battles[0] for past in game.save.rows(BATTLES).values()]
    for battle, past in zip(battles, game.save.rows(BATTLES).values(), strict=True):
        assert (battle.result, len(battle.moves)) == (past.result, past.turns)
    assert set(run_of(game.save, today(game)).won) <= set(battles)
