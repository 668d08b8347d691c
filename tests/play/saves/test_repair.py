import errno
import os
from contextlib import closing
from datetime import timedelta

import pytest

from app.core.errors import DamagedSave, SaveError
from app.play.autoplay import autoplay
from app.play.game import Game
from app.play.saves.repair import repair
from app.play.saves.standing import Setback
from app.play.saves.verify import verify_save
from app.poc.classic.commands import Flee
from app.store import scratch
from app.store.daily_backups import back_up_daily
from tests.harm import sql


def reopened(folder):
    assert verify_save(folder).fault is None
    with closing(Game(folder)) as game:
        return game.player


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


def test_a_ruined_file_goes_back_to_the_newest_good_backup_only_when_asked(played, folder, clock):
    back_up_daily(folder, clock())
    list(autoplay(played, 2))
    back_up_daily(folder, clock() + timedelta(1))
    player = played.player
    list(autoplay(played, 2))
    back_up_daily(folder, clock() + timedelta(2)).write_bytes(b"ruined too")
    played.close()
    folder.save.write_bytes(ruin := os.urandom(5000))
    with pytest.raises(Setback, match=f"You had: .* {played.player.gold} gold. You would go back"):
        repair(folder, clock())
    folder.latest.unlink()
    with pytest.raises(Setback, match="cannot tell how far"):
        repair(folder, clock())
    assert folder.save.read_bytes() == ruin
    repair(folder, clock(), go_back=True)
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
    sql(folder, "DELETE FROM events WHERE seq = 9")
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


def test_games_in_progress_outlast_a_repair(played, folder, clock):
    for key in ("kept", "garbled"):
        scratch.write(played.save.database, key, {"moves": [1]})
    sql(folder, "UPDATE scratch SET body = '{' WHERE id = 'garbled'")
    assert "rebuilt" in str(repair(folder, clock()))
    played.catch_up()
    found = [scratch.read(played.save.database, key) for key in ("kept", "garbled")]
    assert found == [{"moves": [1]}, None]


def test_a_flipped_version_is_only_mended_when_asked(played, folder, clock):
    version = played.save.database.pragma("user_version")
    sql(folder, f"PRAGMA user_version = {version + 64}")
    with pytest.raises(SaveError, match=r"update Gamr.*gamr repair"):
        repair(folder, clock(), failed=True)
    repair(folder, clock())
    assert reopened(folder) == played.player
    sql(folder, "PRAGMA user_version = 999")
    with pytest.raises(SaveError, match="update Gamr"):
        repair(folder, clock())


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE library SET level = level + 1",
        "UPDATE player SET events = events + 1",
        "UPDATE alembic_version SET version_num = 'x'",
    ],
)
def test_release_1s_damage_gets_no_checksum(release_1, clock, damage):
    sql(release_1, damage)
    before = release_1.save.read_bytes()
    with pytest.raises(DamagedSave):
        Game(release_1)
    assert release_1.save.read_bytes() == before
    repair(release_1, clock(), failed=True)
    assert (reopened(release_1).gold, verify_save(release_1).gaps) == (1949, ())


def test_release_1s_save_can_be_read_where_it_cannot_be_upgraded(release_1, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    before = release_1.save.read_bytes()
    monkeypatch.setattr("app.store.open_save.copy_save", full)
    with closing(Game(release_1)) as game:
        assert game.player.gold == 1949
        with pytest.raises(SaveError, match="is full"):
            game.emit(Flee())
        assert release_1.save.read_bytes() == before
        monkeypatch.undo()
        game.emit(Flee())
    assert reopened(release_1).events == 424
