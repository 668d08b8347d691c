"""Real damage to the file, and interruptions at the worst moments."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest

from app import files
from app.core.errors import DamagedSave, SaveError
from app.ledger import chain
from app.play.autoplay import autoplay
from app.play.byog.import_plan import plan_import
from app.play.game import Game
from app.play.saves.repair import repair
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.poc.modes.hunt.commands import Hunt
from app.store.daily_backups import back_up_daily
from app.store.folder import Folder
from scripts import damage
from tests.support import slow

PAGE = 4096


@pytest.fixture
def played(game):
    game.emit(Start("fps"))
    list(autoplay(game, 3))
    return game


def log_of(folder):
    assert verify_save(folder).fault is None
    with closing(Game(folder)) as game:
        return list(game.save.tokens())


def garble(path, text):
    """Changes one letter, which SQLite cannot notice."""
    data, text = path.read_bytes(), text.encode()
    assert text in data
    path.write_bytes(data.replace(text, text[:-9] + b"!" + text[-8:]))


def hot_journal(folder, to):
    """Copies the folder as a kill in the middle of a large write would leave it."""
    with closing(sqlite3.connect(folder.save, isolation_level=None)) as database:
        database.executescript(
            "PRAGMA cache_size = 1; BEGIN; DELETE FROM library; DELETE FROM player;"
            "INSERT INTO scratch VALUES ('large', zeroblob(500000))"
        )
        shutil.copytree(folder.path, to)
    return Folder(to)


DAMAGE = {
    "a zeroed page": lambda data, at, _: data[:at] + bytes(PAGE) + data[at + PAGE :],
    "a garbled page": lambda data, at, junk: data[:at] + junk + data[at + PAGE :],
    "a garbled byte": lambda data, at, junk: data[: at + 4] + junk[:1] + data[at + 5 :],
    "a cut": lambda data, at, junk: data[: at + junk[0]],
    "a garbled schema": lambda data, *_: data.replace(b"CREATE TABLE met", b"CREATE \xffABLE met"),
    "a garbled type": lambda data, *_: data.replace(b"gold INTEGER", b"gold IN\xffEGER"),
    "a garbled write version": lambda data, *_: data[:18] + b"\x09" + data[19:],
}


@pytest.mark.parametrize("harm", DAMAGE)
def test_nothing_that_a_backup_holds_is_lost(played, folder, clock, harm):
    back_up_daily(folder, clock())
    log, data, random = log_of(folder), folder.save.read_bytes(), Random(harm)
    latest = folder.latest.read_bytes()
    played.close()
    for at in random.sample(range(0, len(data), PAGE), 3):
        folder.save.write_bytes(DAMAGE[harm](data, at, random.randbytes(PAGE)))
        folder.latest.write_bytes(latest)
        repair(folder, clock())
        assert log_of(folder) == log
        with closing(Game(folder)) as game:
            game.emit(Hunt())


def test_events_longer_than_a_page_are_rescued(played, folder, clock, tmp_path):
    games = tmp_path / "games.csv"
    games.write_text("name\n" + "\n".join(f"Game {number}" for number in range(100)))
    played.emit(plan_import(played.rules, played.save, games).command)
    list(autoplay(played, 1))
    log = log_of(folder)
    assert max(map(len, log)) > 3 * PAGE
    folder.save.write_bytes(bytes(PAGE) + folder.save.read_bytes()[PAGE:])
    repair(folder, clock())
    assert log_of(folder) == log


def test_damage_that_the_newest_backup_copied_is_mended_from_an_older_one(played, folder, clock):
    back_up_daily(folder, clock())
    list(autoplay(played, 1))
    log = log_of(folder)
    garble(folder.save, log[3])
    with pytest.raises(DamagedSave):
        back_up_daily(folder, clock() + timedelta(1))
    shutil.copy(folder.save, folder.new_backup("daily", clock() + timedelta(1)))  # as release 1 did
    repair(folder, clock())
    assert log_of(folder) == log


def test_a_log_that_lost_its_end_gets_it_back(played, folder, clock):
    back_up_daily(folder, clock())
    log = log_of(folder)
    with closing(sqlite3.connect(folder.save)) as database:
        database.executescript("DROP TRIGGER events_no_delete; DELETE FROM events WHERE seq > 5")
    repair(folder, clock())
    assert log_of(folder) == log


def test_a_repair_does_not_undo_a_reset_when_the_clock_went_back(played, folder, clock):
    clock.now -= timedelta(30)
    played.reset()
    played.emit(Start("rpg"))
    log = log_of(folder)
    with closing(sqlite3.connect(folder.save)) as database:
        database.executescript("DROP TABLE met")
    repair(folder, clock())
    assert log_of(folder) == log


def test_a_repair_never_cuts_off_what_a_newer_version_played(played, folder, clock):
    with played.save.writing():
        data = {"ruleset": "classic-99", "input": {}, "facts": []}
        played.save.append(
            chain.seal(played.identity, *played.save.head, clock(), "hunt", data), {}
        )
    before = folder.save.read_bytes()
    with pytest.raises(SaveError, match="update Gamr"):
        repair(folder, clock())
    assert folder.save.read_bytes() == before


def test_a_hot_journal_is_rolled_back(played, folder, tmp_path, clock):
    killed = hot_journal(folder, tmp_path / "killed")
    assert killed.save.read_bytes() != folder.save.read_bytes()
    assert "sound" in str(repair(killed, clock()))
    assert log_of(killed) == log_of(folder)


def test_a_deleted_save_comes_back_and_its_journal_is_not_played_into_it(
    played, folder, tmp_path, clock
):
    back_up_daily(folder, clock())
    log = log_of(folder)
    list(autoplay(played, 3))
    killed = hot_journal(folder, tmp_path / "killed")
    killed.save.unlink()
    assert "back at" in str(repair(killed, clock(), go_back=True))
    assert log_of(killed) == log


def test_dailies_from_a_fast_clock_do_not_push_out_the_real_ones(game, folder, clock):
    for day in range(7):
        back_up_daily(folder, clock() + timedelta(400 + day))
    recent = [back_up_daily(folder, clock() + timedelta(day)) for day in range(7)]
    assert all(path.exists() for path in recent)


def test_what_kills_leave_behind_is_swept_away_after_a_day(game, folder, clock):
    def left_by_a_kill(path):
        with files.staged(path, overwrite=False) as temporary:
            pass
        temporary.touch()
        return temporary

    daily = back_up_daily(folder, clock())
    old = [left_by_a_kill(path) for path in (folder.save, folder.key, daily)]
    (work := folder.path / ".work-abcd_123").mkdir()
    (work / "gamr.key").touch()
    (foreign := folder.path / ".notes.abcd_123.tmp").touch()
    for path in (*old, work, foreign):
        os.utime(path, (0, 0))
    in_use = left_by_a_kill(folder.save)
    back_up_daily(folder, clock() + timedelta(1))
    assert set(folder.path.rglob(".*")) == {foreign, in_use}


@slow
def test_single_faults_lose_nothing(tmp_path):
    # The 14th deletes an event from release 1's sample, which has no backup to fill the hole.
    outcomes = [outcome for *_, outcome in damage.endure(tmp_path, faults=14, seed=1, hunts=4)]
    assert {"was rebuilt", "went on from a checkpoint"} <= set(outcomes)
    assert set(outcomes) <= {"was rebuilt", "went on from a checkpoint", "did no harm"}


def test_the_damage_script_notices_lost_progress(played, folder, tmp_path):
    behind = Folder(shutil.copytree(folder.path, tmp_path / "behind/save"))
    before = damage.progress_of(folder)
    list(autoplay(played, 3))
    base = damage.Base("ahead", folder, before, damage.progress_of(folder))
    with pytest.raises(damage.Lost, match="Progress was lost"):
        damage.survive(base, behind, repair_first=False)
