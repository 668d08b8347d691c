"""The samples in 2/ are what players have. If a test here fails, mend the code, not the sample."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession, last_house
from app.play.autoplay import autoplay
from app.play.game import Game, today
from app.play.saves.restore import restore
from app.play.saves.verify import verify_save
from app.poc.league.team import SetTeam
from app.poc.model.cards import Stats
from app.poc.modes.playthrough.history import open_run
from app.store.folder import Folder
from app.ui.links.link_file import text_of_file
from app.verify.links import open_link
from app.verify.log import Verdict, verify_file
from tests.support import play_run

PLAYER = "did:key:z6MkwEUeiB6NxCed7D89fnEKpLkU8PFLxY1KsYSBYVsYCaNW"
FRIEND = "did:key:z6Mkfrv8ERmFDTwQMiBgQhhrhFfdZX5oJ6qP193UFyCshLUM"
WHOLE = Verdict(events=559, rekeys=(2,))
LIGHTHOUSE = ("Haunted Lighthouse", 3, Stats(138, 55, 63, 57))
TEAM = [
    ("Battlezone", 3, Stats(141, 50, 69, 55)),
    LIGHTHOUSE,
    ("Maniac Mansion", 3, Stats(150, 59, 58, 66)),
]


@pytest.fixture
def sample(tmp_path):
    return shutil.copytree(Path(__file__).with_name("2"), tmp_path / "sample")


@pytest.fixture
def saved(sample, clock):
    with closing(Game(Folder(sample), clock)) as game:
        yield game


def described(fighters):
    return [(each.card.name, each.level, each.stats) for each in fighters]


def test_the_save_opens_mid_battle_and_mid_run_and_plays_on(saved):
    player, battle = saved.player, saved.player.encounter.battle
    assert (saved.identity.did, player.name) == (PLAYER, "Sample")
    assert (player.gold, player.hunts, player.wins, player.owned) == (2528, 72, 61, 49)
    assert (battle.foe.card.name, battle.your_hp, battle.foe_hp) == ("Alien: Isolation", 98, 140)
    assert open_run(saved.save).setup.seed == "RP8RWVSN"
    assert verify_save(saved.folder) == WHOLE
    list(autoplay(saved, 2))
    assert play_run(saved, until=lambda run: run.passed == 1).passed == 1
    assert verify_save(saved.folder).fault is None


def test_the_log_verifies_and_is_the_saves(saved, sample):
    assert verify_file(sample / "log.txt") == WHOLE
    assert (sample / "log.txt").read_text().split() == list(saved.save.tokens())
    assert len({entry.event.type for entry in saved.history()}) == 54


def test_arcade_games_go_on_under_their_own_rules_and_the_houses(saved):
    well = built_in()["shared-well"]
    usual = LocalSession(saved, well)
    house = LocalSession(saved, well, house=last_house(saved, well, unfinished=True))
    assert (usual.names[1:], usual.view.totals) == (["Barnaby", "Quill", "Vesper"], (6, 6, 5, 6))
    assert (house.names[1:], house.view.totals) == (["Vesper", "Barnaby", "Flint"], (6, 6, 6, 5))


@pytest.mark.parametrize(
    ("name", "fighters"),
    [("challenge.gamr", [LIGHTHOUSE]), ("page-head.html", [LIGHTHOUSE]), ("team.gamr", TEAM)],
)
def test_a_challenge_opens_and_can_be_accepted(sample, friend, name, fighters):
    challenge = open_link(text_of_file(sample / name))
    assert (challenge.sender, challenge.sender_name) == (PLAYER, "Sample")
    assert described(challenge.challengers) == fighters
    game = friend("b", "rpg")
    game.emit(SetTeam((game.player.active,)))
    game.emit(challenge.accept(today(game)))
    assert game.player.busy


@pytest.mark.parametrize(
    ("name", "sender", "foes"),
    [
        ("result", FRIEND, [LIGHTHOUSE]),
        ("team-result", PLAYER, TEAM),
        ("gauntlet-result", PLAYER, [("GoldenEye 007", 4, Stats(181, 70, 78, 66))]),
    ],
)
def test_a_result_replays(sample, name, sender, foes):
    report = open_link((sample / f"{name}.gamr").read_text())
    assert (report.sender, report.won, described(report.foes)) == (sender, True, foes)


def test_a_playthrough_replays(sample):
    shared = open_link((sample / "playthrough.gamr").read_text())
    assert (shared.sender, shared.run.over, shared.run.points) == (PLAYER, True, 1240)


def test_a_backup_restores(sample, folder, clock):
    restore(folder, sample / "plain.gamrsave", "", clock())
    with closing(Game(folder, clock)) as game:
        assert (game.identity.did, game.player.gold, game.player.events) == (PLAYER, 2528, 559)
