import errno
import os
import shutil
import zipfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from app.core.errors import BadInput, DamagedSave, SaveError
from app.play.autoplay import autoplay
from app.play.game import Game
from app.play.saves import restore as restoring
from app.play.saves.backup import back_up
from app.play.saves.repair import repair
from app.play.saves.restore import restore
from app.play.saves.standing import Setback
from app.poc.modes.hunt.commands import Hunt
from app.store import archive
from app.store.archive import NeedsPassphrase
from app.store.daily_backups import back_up_daily
from app.store.folder import Folder
from tests.harm import flip, holdings, sql, verified_holdings


@pytest.mark.parametrize("passphrase", ["", "café au lait"])
def test_a_backup_moves_a_player_and_restore_keeps_what_it_replaces(
    played, friend, file, clock, passphrase
):
    other = friend("other", "rpg")
    theirs = other.did, other.player
    back_up(played.folder, file, passphrase)
    assert (b"gamr.key" in file.read_bytes()) == (not passphrase)
    kept = restore(other.folder, file, passphrase.replace("é", "e\u0301"), clock()).kept
    other.catch_up()
    assert (other.did, other.player) == (played.did, played.player)
    other.emit(Hunt())
    restore(other.folder, kept, "", clock())
    other.catch_up()
    assert (other.did, other.player) == theirs
    other.emit(Hunt())


def test_a_bad_backup_changes_nothing(played, folder, file, clock):
    before = folder.save.read_bytes()
    back_up(folder, file, "right")
    locked = file.read_bytes()
    for passphrase in ("", "wrong"):
        with pytest.raises(NeedsPassphrase):
            restore(folder, file, passphrase, clock())
    back_up(folder, file, replace=True)
    cut = file.read_bytes()[:900], before[:9000], before[:-8192], locked[:-1]
    for data in (*cut, b"", b"GAMRLOCK"):
        file.write_bytes(data)
        with pytest.raises(BadInput):
            restore(folder, file, "right", clock())
    with pytest.raises(BadInput, match="the save itself"):
        back_up(folder, folder.save)
    assert folder.save.read_bytes() == before


def test_a_backup_restores_onto_a_new_computer_or_a_ruined_save(played, file, tmp_path, clock):
    new = Folder(tmp_path / "new")
    back_up(played.folder, file)
    assert restore(new, file, "", clock()).kept is None
    for ruin in (b"ruined", b""):
        new.save.write_bytes(ruin)
        assert restore(new, file, "", clock()).kept.read_bytes() == ruin
        assert verified_holdings(new) == holdings(played)


@pytest.mark.parametrize(
    "damage",
    [
        "signature",
        "UPDATE library SET xp = xp + 1",
        "DELETE FROM met",
        "DELETE FROM checksums",
        "DELETE FROM events WHERE seq > 20",
    ],
)
def test_a_damaged_save_is_refused_and_neither_file_changes(played, folder, file, damage):
    back_up(folder, file)
    if damage == "signature":
        flip(folder.save, next(played.save.tokens(20)))
    else:
        sql(folder, damage)
    before = folder.save.read_bytes(), file.read_bytes()
    with pytest.raises(DamagedSave, match="gamr repair"):
        back_up(folder, file)
    assert (folder.save.read_bytes(), file.read_bytes()) == before


@pytest.mark.parametrize(("theirs", "ours"), [("", ""), ("a", "a"), ("a", "")])
def test_a_better_file_is_only_replaced_when_asked(played, folder, file, theirs, ours):
    back_up(folder, file, theirs)
    good, gold = file.read_bytes(), played.player.gold
    played.reset()
    with pytest.raises(Setback, match="--replace") as asked:
        back_up(folder, file, ours)
    assert file.read_bytes() == good
    assert asked.value.ahead.gold == gold if theirs == ours else asked.value.ahead is None
    back_up(folder, file, ours, replace=True)
    assert file.read_bytes() != good


def test_an_older_backup_or_any_other_file_is_replaced(played, folder, file, clock):
    file.write_text("notes")
    back_up(folder, file)
    list(autoplay(played, 1))
    back_up(folder, file)
    restored = restore(folder, file, "", clock(), go_back=False)
    assert (restored.standing.events, restored.ahead) == (played.player.events, None)


def test_restoring_over_a_save_that_is_further_ahead_says_so(played, folder, file, clock):
    back_up(folder, file)
    then = played.player
    list(autoplay(played, 2))
    now, before = played.player, folder.save.read_bytes()
    with pytest.raises(Setback) as asked:
        restore(folder, file, "", clock(), go_back=False)
    assert folder.save.read_bytes() == before
    assert (asked.value.ahead.gold, asked.value.behind.gold) == (now.gold, then.gold)
    assert restore(folder, file, "", clock()).ahead == asked.value.ahead


@pytest.mark.parametrize("loss", ["the file", "its first page", "its player"])
@pytest.mark.parametrize("plays_on", [0, 1])
def test_a_repair_never_revives_what_a_restore_left(played, folder, file, clock, loss, plays_on):
    back_up(folder, file)
    list(autoplay(played, 3))
    left = back_up_daily(folder, clock())
    clock.now += timedelta(minutes=5)
    restore(folder, file, "", clock())
    os.utime(left, (2**32, 2**32))  # as a copy of the folder may leave it
    list(autoplay(played, plays_on))
    assert back_up_daily(folder, clock())
    had = holdings(played)
    played.close()
    if loss == "the file":
        folder.save.unlink()
    elif loss == "its first page":
        folder.save.write_bytes(bytes(4096) + folder.save.read_bytes()[4096:])
    else:
        sql(folder, "DELETE FROM player")
    repair(folder, clock())
    assert verified_holdings(folder) == had


def test_nor_what_a_restore_in_release_1_left(played, folder, clock):
    daily = back_up_daily(folder, clock())
    shutil.copy(folder.save, folder.new_backup("before-restore", clock()))
    os.utime(daily, (0, 0))
    played.close()
    folder.save.unlink()
    with pytest.raises(SaveError, match="gamr restore"):
        repair(folder, clock(), go_back=True)


def test_nor_what_was_left_by_copying_an_older_file_in(played, folder, clock):
    older, had = folder.save.read_bytes(), holdings(played)
    list(autoplay(played, 3))
    back_up_daily(folder, clock())
    played.close()
    folder.save.write_bytes(older)
    sql(folder, "DELETE FROM player")
    repair(folder, clock())
    assert verified_holdings(folder) == had


def test_a_backup_can_be_taken_off_a_full_disk(release_1, file, tmp_path, clock, monkeypatch):
    def mkdir(path, *more, **named):
        if path.parent == release_1.path:
            raise OSError(errno.ENOSPC, "full")
        real(path, *more, **named)

    real, elsewhere, before = Path.mkdir, Folder(tmp_path / "other"), release_1.save.read_bytes()
    monkeypatch.setattr(Path, "mkdir", mkdir)
    back_up(release_1, file)
    with pytest.raises(SaveError, match="is full"):
        restore(release_1, file, "", clock())
    assert release_1.save.read_bytes() == before
    assert not restore(elsewhere, file, "", clock()).mended
    assert verified_holdings(elsewhere)[0] == 1949


def test_a_restore_that_is_cut_short_leaves_a_save_with_its_key(
    played, friend, file, clock, monkeypatch
):
    def killed(*arguments):
        put_in_place(*arguments)
        raise KeyboardInterrupt

    other, put_in_place = friend("other"), restoring.put_in_place
    back_up(played.folder, file)
    monkeypatch.setattr(restoring, "put_in_place", killed)
    with pytest.raises(KeyboardInterrupt):
        restore(other.folder, file, "", clock())
    other.emit(Hunt())
    assert other.did == played.did


def test_a_save_that_was_reset_is_backed_up_without_its_empty_pages(played, folder, file):
    list(autoplay(played, 40))
    played.reset()
    back_up(folder, file)
    with zipfile.ZipFile(file) as packed:
        assert packed.getinfo("gamr.sqlite3").file_size < folder.save.stat().st_size / 2


def test_a_backup_from_a_later_version_is_called_that(played, folder, clock):
    daily = back_up_daily(folder, clock())
    sql(daily, "PRAGMA user_version = 999")
    with pytest.raises(BadInput, match="backup is from a newer version"):
        restore(folder, daily, "", clock())


def test_a_save_too_large_to_restore_is_not_backed_up(played, folder, file, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST", 1000)
    with pytest.raises(BadInput, match="copy its folder"):
        back_up(folder, file)
    assert not file.exists()


def test_a_restore_sets_aside_a_key_that_cannot_be_read(played, folder, file, clock):
    back_up(folder, file)
    folder.key.unlink()
    folder.key.mkdir()
    restore(folder, file, "", clock())
    with closing(Game(folder)) as game:
        assert game.identity.did == played.did
    assert [path.is_dir() for path in folder.backups.glob("*.key")] == [True]
