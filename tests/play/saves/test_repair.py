import os
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from app.core.errors import BadInput, DamagedSave, SaveError
from app.play.autoplay import autoplay
from app.play.game import Game
from app.play.saves.backup import back_up, restore
from app.play.saves.repair import repair
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.poc.modes.hunt.commands import Hunt
from app.store.archive import NeedsPassphrase
from app.store.daily_backups import back_up_daily
from app.store.folder import Folder


@pytest.fixture
def played(game):
    game.emit(Start("fps"))
    list(autoplay(game, 12))
    return game


def reopened(folder):
    assert verify_save(folder).fault is None
    with closing(Game(folder)) as game:
        return game.player


def sql(folder, script):
    with closing(sqlite3.connect(folder.save)) as database:
        database.executescript(script)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE library SET level = 50",
        "UPDATE library SET card = '{'",
        "DELETE FROM player",
        "DROP TABLE met",
    ],
)
def test_a_damaged_library_is_rebuilt_from_the_log(played, folder, clock, damage):
    player = played.player
    sql(folder, damage)
    assert "rebuilt" in str(repair(folder, clock()))
    assert reopened(folder) == player
    assert len(list(folder.backups.glob("*.bad"))) == 1
    assert "sound" in str(repair(folder, clock()))


def test_a_ruined_file_is_set_aside_and_the_newest_good_backup_restored(played, folder, clock):
    back_up_daily(folder, clock())
    list(autoplay(played, 2))
    good, player = back_up_daily(folder, clock() + timedelta(1)), played.player
    list(autoplay(played, 2))
    back_up_daily(folder, clock() + timedelta(2)).write_bytes(b"ruined too")
    played.close()
    folder.save.write_bytes(ruin := os.urandom(5000))
    assert good.name in str(repair(folder, clock()))
    assert reopened(folder) == player
    assert next(folder.backups.glob("*.bad")).read_bytes() == ruin


def test_events_newer_than_the_backup_are_rescued_from_a_broken_file(played, folder, clock):
    back_up_daily(folder, clock())
    list(autoplay(played, 5))
    player = played.player
    played.close()
    folder.save.write_bytes(bytes(4096) + folder.save.read_bytes()[4096:])
    with pytest.raises(DamagedSave):
        Game(folder)
    repair(folder, clock())
    assert reopened(folder) == player


def test_an_event_lost_from_the_middle_comes_back_from_a_backup(played, folder, clock):
    back_up_daily(folder, clock())
    list(autoplay(played, 2))
    player = played.player
    sql(folder, "DROP TRIGGER events_no_delete; DELETE FROM events WHERE seq = 9")
    repair(folder, clock())
    assert reopened(folder) == player


def test_with_nothing_to_go_on_the_file_is_left_alone(game, folder, clock):
    game.close()
    folder.save.write_bytes(b"not a save")
    with pytest.raises(SaveError, match="no good backup"):
        repair(folder, clock())
    assert folder.save.read_bytes() == b"not a save"


def test_dailies_are_made_once_a_day_and_thinned_with_age(game, folder, clock):
    reset = game.reset()
    for day in range(200):
        assert back_up_daily(folder, clock() + timedelta(day))
    assert back_up_daily(folder, clock() + timedelta(199, hours=1)) is None
    days = sorted(path.name[:10] for path in folder.backups.glob("*-daily.sqlite3"))
    assert (days[0], days[-7], days[-1]) == ("2027-03-01", "2027-09-10", "2027-09-16")
    assert 15 < len(days) < 24
    assert reset.exists()


@pytest.mark.parametrize("passphrase", ["", "café au lait"])
def test_a_backup_moves_a_player_and_restore_keeps_what_it_replaces(
    played, friend, tmp_path, clock, passphrase
):
    other, file = friend("other", "rpg"), tmp_path / "me.gamrsave"
    theirs = other.did, other.player
    back_up(played, file, passphrase)
    assert (b"gamr.key" in file.read_bytes()) == (not passphrase)
    kept = restore(other.folder, file, passphrase.replace("é", "e\u0301"), clock())
    other.catch_up()
    assert (other.did, other.player) == (played.did, played.player)
    other.emit(Hunt())
    restore(other.folder, kept, "", clock())
    other.catch_up()
    assert (other.did, other.player) == theirs
    other.emit(Hunt())


def test_a_bad_backup_changes_nothing(played, folder, tmp_path, clock):
    file, before = tmp_path / "me.gamrsave", folder.save.read_bytes()
    back_up(played, file, "right")
    for passphrase in ("", "wrong"):
        with pytest.raises(NeedsPassphrase):
            restore(folder, file, passphrase, clock())
    back_up(played, file)
    for data in (file.read_bytes()[:900], before[:9000], b"", b"GAMRLOCK"):
        file.write_bytes(data)
        with pytest.raises(BadInput):
            restore(folder, file, "", clock())
    with pytest.raises(BadInput, match="the save itself"):
        back_up(played, folder.save)
    assert folder.save.read_bytes() == before


def test_a_backup_restores_onto_a_new_computer_or_a_ruined_save(played, tmp_path, clock):
    file, new = tmp_path / "me.gamrsave", Folder(tmp_path / "new")
    back_up(played, file)
    assert restore(new, file, "", clock()) is None
    new.save.write_bytes(b"ruined")
    assert restore(new, file, "", clock()).read_bytes() == b"ruined"
    assert reopened(new) == played.player


@pytest.mark.parametrize(
    ("trouble", "cure", "why"),
    [
        ("max_page_count = 1", "max_page_count = 100000", "is full"),
        ("query_only = 1", "query_only = 0", "cannot write"),
    ],
)
def test_a_full_disk_or_read_only_folder_loses_nothing_and_play_goes_on(
    played, folder, trouble, cure, why
):
    played.save.database.connection.connection.execute(f"PRAGMA {trouble}")
    saved = played.save.head.length
    with pytest.raises(SaveError, match=why):
        for _ in autoplay(played, 50):
            saved += 1
    assert verify_save(folder).events == saved
    played.save.database.connection.connection.execute(f"PRAGMA {cure}")
    list(autoplay(played, 1))
    assert reopened(folder) == played.player
