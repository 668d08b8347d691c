"""Saves that release 1 wrote in the middle of things must go on exactly as they did there."""

import json
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZipFile

import msgspec
import pytest

from app.cli import json_output
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.game import Game
from app.play.links.create import gauntlet_result_link
from app.play.saves.verify import verify_save
from app.verify.links import open_link
from app.verify.registry import COMMANDS
from tests.formats.golden import digest
from tests.support import Clock

SAMPLES = Path(__file__).with_name("1") / "unfinished"
SEQUELS = json.loads((SAMPLES / "sequels.json").read_bytes())
NOW = datetime(2026, 12, 1, 12, tzinfo=UTC)


@pytest.fixture
def stopped(folder):
    with ExitStack() as games:

        def open_sample(name):
            with ZipFile(SAMPLES / f"{name}.gamrsave") as archive:
                archive.extractall(folder.path)
            return games.enter_context(closing(Game(folder, Clock(NOW))))

        yield open_sample


@pytest.mark.parametrize("name", SEQUELS)
def test_it_verifies_and_goes_on_as_it_did(stopped, name):
    game = stopped(name)
    assert verify_save(game.folder).fault is None
    for event in SEQUELS[name]:
        command = msgspec.convert(event["input"], COMMANDS[event["type"]])
        facts = game.emit(command).facts
        assert json.loads(msgspec.json.encode(facts)) == event["facts"]
    assert not game.player.busy
    assert verify_save(game.folder).fault is None


def test_a_cleared_gauntlet_gives_a_link_that_holds(stopped):
    report = open_link(gauntlet_result_link(stopped("gauntlet-cleared"), NOW.date()))
    assert (report.won, report.replay.rules.id) == (True, "classic-1")


def test_every_arcade_game_resumes_where_it_stopped(stopped):
    game = stopped("arcade")
    sessions = [
        LocalSession(game, each, daily)
        for each in built_in().values()
        for daily in ((None, NOW.date()) if each.solo else (None,))
    ]
    assert [each.moves >= 2 for each in sessions] == [True] * 9
    assert digest([each.view for each in sessions]) == "91d980d72d1131f6"


def test_statuses_keep_their_json_keys(stopped):
    teams = json_output.battle(stopped("cup-match").save)["teams"]
    conditions = [each["condition"] for team in teams.values() for each in team]
    assert [(each["burn"], each["guard"]) for each in conditions] == [
        ((0, 0), (0, 0)),
        ((0, 0), (0, 0)),
        ((0, 0), (0, 0)),
        ((0, 0), (40, 1)),
        ((10, 1), (0, 0)),
        ((0, 0), (0, 0)),
    ]
