import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CARD = {"id", "name", "genre", "rarity", "rating", "base", "source"}
STATUS = {"did", "gold", "wins", "hunts", "streak", "events", "active", "battle", "library"}
ODD = ["nope", "", "🎮", "\udcff", "[/bold]<b>{id}", "two\nlines", "\x1b[2J", "' OR 1 --"]


def win_a_hunt(gamr):
    for _ in range(20):
        now = gamr("hunt", "--json").json
        while now["battle"]:
            now = gamr("move", now["battle"]["quickest"], "--json").json
        if now["catch"]:
            return now["catch"]
    pytest.fail("twenty hunts in a row were lost")


@pytest.mark.parametrize("genre", ["fps", "rpg", "puzzle"])
def test_start_gives_a_fighter_and_status_shows_it(gamr, genre):
    new = gamr("status", "--json").json
    assert new.keys() >= STATUS and new["did"].startswith("did:key:z6Mk")
    assert (new["gold"], new["active"], new["battle"], new["library"]) == (100, None, None, [])
    fighter = gamr("start", genre, "--json").json
    assert fighter.keys() >= CARD
    assert (fighter["genre"], fighter["level"], fighter["xp"]) == (genre, 3, 0)
    now = gamr("status", "--json").json
    assert (now["did"], now["active"], now["library"]) == (new["did"], fighter["id"], [fighter])
    assert now["events"] == new["events"] + 1


def test_hunt_move_catch_use_skip_and_flee(gamr, game):
    gamr("start", "puzzle")
    wild = win_a_hunt(gamr)
    assert "joined" in [fact["fact"] for fact in gamr("catch", "--json").json["facts"]]
    assert len(gamr("use", wild["id"], "--json").json["tracks"]) == 2
    win_a_hunt(gamr)
    assert gamr("skip", "--json").json["catch"] is None
    battle = gamr("hunt", "--json").json["battle"]
    assert (battle["you"]["id"], len(battle["moves"])) == (wild["id"], 4)
    assert gamr("status", "--json").json["battle"] == battle
    assert gamr("flee", "--json").json["battle"] is None
    status = gamr("status", "--json").json
    assert ({each["id"] for each in status["library"]}, status["wins"]) == (
        {"portal", wild["id"]},
        2,
    )


def test_without_json_commands_print_for_people(gamr, game):
    for line, words in [
        ("status", "gamr start"),
        ("start puzzle", "Portal joins your library at level 3."),
        ("hunt", "Chance to win"),
        ("move 1", "Portal uses Match Three"),
        ("flee", "You fled"),
        ("status", "Tracks:"),
        ("autoplay --hunts 1", "faces"),
        ("dex", "Undertale"),
        ("simulate portal rogue --battles 5", "of 5"),
        ("verify", "Everything verifies"),
    ]:
        run = gamr(*line.split())
        assert (run.code, run.err) == (0, "") and words in run.out


def test_dex_and_simulate_need_no_save(gamr, folder):
    cards = [card for card in gamr("dex", "--json").json if card["source"] == "dex"]
    assert len(cards) == 150
    for card in cards:
        assert card.keys() >= CARD and card["base"].keys() == {"hp", "atk", "def", "spd"}
        assert card["genre"].islower() and card["rarity"].islower()
        assert card["rating"] in (3, 7, 12, 16, 18)
    line = ["simulate", "portal", "peggle", "--level", 5, "--battles", 200, "--json", "--seed"]
    one, again, other = (gamr(*line, seed).json for seed in (1, 1, "\udcff"))
    assert one.keys() >= {"battles", "wins", "turns", "seconds"} and one["battles"] == 200
    assert (one["wins"], one["turns"]) == (again["wins"], again["turns"])
    assert (one["wins"], one["turns"]) != (other["wins"], other["turns"])
    assert not folder.path.exists()


def test_autoplay_export_and_verify(gamr, game, tmp_path):
    assert "starter" in gamr("autoplay", "--hunts", 1).refusal
    gamr("start", "rpg")
    lines = gamr("autoplay", "--hunts", 3, "--json").out.splitlines()
    status, log = gamr("status", "--json").json, tmp_path / "log"
    assert [json.loads(line)["events"] for line in lines] == list(range(3, status["events"] + 1))
    assert status["hunts"] == 3
    tokens = gamr("log", "export").out.splitlines()
    assert tokens == gamr("log", "export", "--json").json
    log.write_text("\n".join(tokens))
    for run in (gamr("verify", "--json"), gamr("verify", log, "--json")):
        assert (run.code, run.json["ok"], run.json["events"]) == (0, True, status["events"])
    log.write_text("\n".join(tokens[:4] + tokens[5:]))
    run = gamr("verify", log, "--json")
    assert "Event 4 " in run.refusal and run.json["ok"] is False


def test_reset_needs_a_yes(gamr):
    gamr("start", "fps")
    before = gamr("status", "--json").json
    assert "--yes" in gamr("reset").refusal
    assert gamr("status", "--json").json == before
    assert Path(gamr("reset", "--yes", "--json").json["backup"]).is_file()
    after = gamr("status", "--json").json
    assert (after["did"], after["library"], after["active"]) == (before["did"], [], None)


def test_a_refusal_is_one_line_and_changes_nothing(gamr, folder):
    gamr("start", "puzzle")
    gamr("hunt")
    before = folder.save.read_bytes()
    for line, why in [
        ("start fps", "already"),
        ("hunt", "battle first"),
        ("use portal", "battle first"),
        ("catch", "win a hunt"),
        ("skip", "win a hunt"),
        ("move 0", "1 to 4"),
        (f"move {10**30}", "1 to 4"),
        ("simulate portal rogue --level 51", "1 to 50"),
        (f"verify {'x' * 300}", "Cannot read"),
    ]:
        run = gamr(*line.split(), "--json")
        assert why in run.refusal and run.out == ""
    assert folder.save.read_bytes() == before


@pytest.mark.parametrize("card_id", ODD, ids=ascii)
def test_an_odd_id_is_refused_plainly(gamr, card_id):
    gamr("start", "puzzle")
    for run in (gamr("use", card_id), gamr("simulate", card_id, "portal")):
        assert run.refusal.startswith("There is no “") and run.refusal[:-1].isprintable()
        assert card_id in run.refusal or not card_id.isprintable()


@pytest.mark.parametrize(
    "line",
    ["start", "start horror", "move x", "status --nope", "autoplay --hunts -1", "log", "dex x"],
)
def test_bad_usage_exits_2(gamr, folder, line):
    run = gamr(*line.split())
    assert (run.code, run.out) == (2, "") and "Usage" in run.err
    assert not folder.path.exists()


def test_a_damaged_save_is_refused_by_every_command(gamr, folder):
    folder.path.mkdir()
    folder.save.write_bytes(b"junk" * 300)
    for line in (
        "status",
        "start fps",
        "verify",
        "log export",
        "autoplay --hunts 1",
        "reset --yes",
    ):
        assert "backup" in gamr(*line.split()).refusal
    assert folder.save.read_bytes() == b"junk" * 300


def test_data_dir_wins_over_the_variable(gamr, folder, tmp_path):
    other = tmp_path / "é 100% #1" / "deeper"
    gamr("--data-dir", other, "start", "rpg")
    assert gamr(f"--data-dir={other}", "status", "--json").json["active"] == "undertale"
    assert not folder.path.exists()
    assert gamr("status", "--json").json["active"] is None
    assert folder.save.exists()


def test_a_real_process_with_no_display_and_an_ascii_terminal(folder):
    hidden = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    env |= {"GAMR_DATA_DIR": str(folder.path), "PYTHONIOENCODING": "ascii"}

    def run(*arguments):
        command = [sys.executable, "-m", "app", *arguments]
        root = Path(__file__).parents[2]
        return subprocess.run(command, env=env, cwd=root, capture_output=True, text=True)

    started, refused = run("start", "puzzle", "--json"), run("use", "nope")
    assert (started.returncode, json.loads(started.stdout)["id"]) == (0, "portal")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr == "There is no ?nope? in your library.\n"
