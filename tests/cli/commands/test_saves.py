import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harm import flip, sql


@pytest.fixture
def status(gamr, game):
    """That of a save that has hunted since its daily backup."""
    game.close()
    gamr("start", "fps")
    gamr("autoplay", "--hunts", 6)
    return gamr("status", "--json").json


def test_backup_and_restore_with_a_passphrase(gamr, tmp_path):
    file, other = tmp_path / "me.gamrsave", ("--data-dir", tmp_path / "other")
    assert "no save" in gamr("backup", file).refusal
    gamr("start", "fps")
    assert gamr("backup", file, "--passphrase", "x", "--json").json["locked"]
    assert "locked" in gamr(*other, "restore", file).refusal
    restored = gamr(*other, "restore", file, "--passphrase", "x", "--json").json
    assert (restored["replaced"], restored["went_back"]) == (None, False)
    assert gamr(*other, "status", "--json").json == gamr("status", "--json").json


def test_a_command_mends_a_damaged_save_says_so_and_goes_on(gamr, folder):
    gamr("start", "fps")
    folder.save.write_bytes(b"ruined")
    assert "damaged" in gamr("verify").refusal
    run = gamr("status", "--json")
    assert (run.code, run.json["active"]) == (0, "overwatch")
    assert "set aside" in run.err


def test_a_deleted_save_comes_back_from_its_backup(gamr, folder):
    gamr("start", "fps")
    folder.save.unlink()
    run = gamr("status", "--json")
    assert (run.json["active"], "was missing" in run.err) == ("overwatch", True)


def test_a_flipped_bit_in_the_log_costs_neither_the_save_nor_its_backup(
    gamr, folder, status, tmp_path
):
    file = tmp_path / "me.gamrsave"
    gamr("backup", file)
    flip(folder.save, gamr("log", "export").out.split()[20])
    before = folder.save.read_bytes(), file.read_bytes()
    assert "gamr repair" in gamr("backup", file).refusal
    assert (folder.save.read_bytes(), file.read_bytes()) == before
    assert "You keep everything" in gamr("repair").out
    events = status["events"]
    assert gamr("status", "--json").json == status | {"events": events + 1}
    assert f"Events 20 to {events - 1} could not be checked" in gamr("verify").out
    report = gamr("verify", "--json").json
    assert (report["checkpoints"], report["unverified"]) == ([events], [[20, events - 1]])
    assert gamr("backup", file).code == 0


def test_an_edited_row_is_rebuilt_before_the_action_is_signed(gamr, folder, status):
    sql(folder, "UPDATE library SET level = level + 1 WHERE id = (SELECT active FROM player)")
    run = gamr("hunt", "--json")
    assert (run.json["events"], "nothing lost" in run.err) == (status["events"] + 1, True)
    assert gamr("status", "--json").json["library"] == status["library"]
    assert gamr("verify").out.startswith("Everything verifies")


def test_damage_met_half_way_does_not_run_a_command_twice(gamr, folder, status):
    sql(folder, "DELETE FROM tallies WHERE id = 'battles'")
    assert "rebuilt" in gamr("autoplay", "--hunts", 2).err
    assert gamr("status", "--json").json["hunts"] == status["hunts"] + 2


def test_the_daily_backup_finds_damage_that_play_does_not_read(gamr, folder, status):
    next(folder.backups.glob("*-daily.sqlite3")).unlink()
    flip(folder.save, gamr("log", "export").out.split()[20])
    assert "checkpoint" in gamr("hunt").err
    assert gamr("verify").code == 0


def test_going_back_needs_a_flag(gamr, folder, status):
    folder.save.unlink()
    for line in ("status", "hunt", "repair"):
        refusal = gamr(line).refusal
        assert f"{status['gold']} gold" in refusal and "1 game, best level 3" in refusal
    assert not folder.save.exists()
    assert gamr("repair", "--go-back").code == 0
    assert gamr("status", "--json").json["events"] == 2


def test_restore_says_that_it_went_back_and_backup_spares_the_better_file(
    gamr, folder, status, tmp_path
):
    gamr("backup", file := tmp_path / "me.gamrsave")
    run = gamr("restore", next(folder.backups.glob("*-daily.sqlite3")))
    assert run.code == 0 and "further ahead" in run.out and f"{status['gold']} gold" in run.out
    assert "--replace" in gamr("backup", file).refusal
    assert gamr("backup", file, "--replace").code == 0


def test_rekey_is_a_way_forward_when_the_key_and_the_newest_event_are_both_lost(
    gamr, folder, status
):
    flip(folder.save, gamr("log", "export").out.split()[-1])
    folder.key.unlink()
    assert "gamr rekey" in gamr("hunt").refusal
    assert gamr("rekey", "--json").json["did"] != status["did"]
    assert gamr("status", "--json").json["library"] == status["library"]


def test_a_key_that_cannot_be_read_is_not_called_lost(gamr, folder, tmp_path):
    gamr("start", "fps")
    folder.key.rename(tmp_path / "key")
    folder.key.mkdir()  # root can read any file
    for line in (["hunt"], ["rekey"], ["backup", tmp_path / "file"]):
        refusal = gamr(*line).refusal.replace(str(folder.path), "")
        assert "cannot be read" in refusal and "rekey" not in refusal
    assert folder.key.is_dir()


@pytest.mark.parametrize("command", ["verify", "restore"])
def test_a_vast_file_is_refused_unread(gamr, tmp_path, command):
    with (tmp_path / "vast").open("wb") as file:
        file.truncate(3 * 2**30)  # sparse
    assert "the limit is 2 GiB" in gamr(command, tmp_path / "vast").refusal


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no full disk to write to")
@pytest.mark.parametrize("line", ["log export", "--version"])
def test_output_to_a_full_disk_is_refused_plainly(game, folder, line):
    command = [sys.executable, "-m", "app", "--data-dir", folder.path, *line.split()]
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.returncode == 1
    assert run.stderr == f"Cannot write the output: {os.strerror(errno.ENOSPC)}.\n"
