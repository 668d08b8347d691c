import json
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from app.arcade.scoring import NoteGame
from app.play.autoplay import autoplay
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.poc.collection.tallies import tally
from scripts.kills import Lost, check, endure


def autoplaying(folder, hunts):
    command = ["--data-dir", str(folder.path), "autoplay", "--hunts", str(hunts), "--json"]
    return subprocess.Popen(
        [sys.executable, "-m", "app", *command], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


def test_kills_lose_no_action_that_was_reported_saved(tmp_path):
    met = endure(
        tmp_path, ["creation", "play", "start-up", "play", "backup", "repair", "play"], seed=1
    )
    assert met["kills in play"] == 3
    assert met["actions reported saved"] >= 3


def test_the_check_notices_a_lost_action_and_a_wrong_row(game, folder):
    game.emit(Start("fps"))
    with pytest.raises(Lost, match="some are gone"):
        check(folder, [], 3, "")
    with closing(sqlite3.connect(folder.save)) as database, database:
        database.execute("UPDATE player SET gold = gold + 1")
    with pytest.raises(Lost, match="is not what it gives"):
        check(folder, [], 2, "")


def test_several_processes_and_a_game_share_a_save_and_lose_no_action(game, folder):
    game.emit(Start("fps"))
    reported, notes = [], 0
    with ExitStack() as running:
        children = [running.enter_context(autoplaying(folder, 6)) for _ in range(3)]
        for child in children:
            reported.append(json.loads(child.stdout.readline())["events"])
            for _ in autoplay(game, 1):
                reported.append(game.save.head.length)
                game.emit(NoteGame("guest", "Guest", 1))
                reported.append(game.save.head.length)
                notes += 1
        for child in children:
            reported += [json.loads(line)["events"] for line in child.stdout]
            assert (child.stderr.read(), child.wait()) == (b"", 0)
    game.catch_up()
    assert sorted(reported) == list(range(3, game.save.head.length + 1))
    assert (game.player.hunts, tally(game.save, "arcade-played:guest")) == (21, notes)
    assert verify_save(folder).fault is None
