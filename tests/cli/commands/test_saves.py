def test_backup_and_restore_with_a_passphrase(gamr, tmp_path):
    file, other = tmp_path / "me.gamrsave", ("--data-dir", tmp_path / "other")
    assert "no save" in gamr("backup", file).refusal
    gamr("start", "fps")
    assert gamr("backup", file, "--passphrase", "x", "--json").json["locked"]
    assert "locked" in gamr(*other, "restore", file).refusal
    assert gamr(*other, "restore", file, "--passphrase", "x", "--json").json == {"replaced": None}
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
