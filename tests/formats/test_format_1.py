"""The samples in 1/ are what players have. If a test here fails, mend the code, not the sample."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from app.play.autoplay import autoplay
from app.play.byog.attestations import trusting
from app.play.byog.import_plan import plan_import
from app.play.game import Game, today
from app.play.saves.restore import restore
from app.play.saves.verify import verify_save
from app.poc.league.team import SetTeam
from app.poc.model.cards import Stats
from app.store.folder import Folder
from app.verify.links import open_link
from app.verify.log import Verdict, verify_file

PLAYER = "did:key:z6MksLE3YhjCiDCCG4s82mvUBGY6Mo767t8EvP97tJQ1EyXW"
FRIEND = "did:key:z6MkraBA5iHFdGfzadCGESTvwtFP4Jf5v4fCaR2fiVHk42nW"
WHOLE = Verdict(events=423, rekeys=(2,))
LIGHTHOUSE = ("Haunted Lighthouse", 3, Stats(138, 55, 63, 57))
TEAM = [
    ("Chex Quest", 3, Stats(141, 62, 64, 48)),
    LIGHTHOUSE,
    ("Maniac Mansion", 3, Stats(150, 59, 58, 66)),
]


@pytest.fixture
def sample(tmp_path):
    return shutil.copytree(Path(__file__).with_name("1"), tmp_path / "sample")


@pytest.fixture
def saved(sample, clock):
    with closing(Game(Folder(sample), clock)) as game:
        yield game


def described(contenders):
    return [(each.card.name, each.level, each.stats) for each in contenders]


def test_the_save_opens_mid_battle_and_plays_on(saved):
    player, portal = saved.player, saved.save.fighter("portal")
    battle = player.encounter.battle
    assert saved.identity.did == PLAYER
    assert (player.gold, player.hunts, player.wins, player.owned) == (1949, 65, 56, 48)
    assert (portal.level, portal.xp, portal.stage, portal.training) == (12, 445, 2, Stats(atk=1))
    assert (battle.foe.card.name, battle.your_hp, battle.foe_hp) == ("Dredge", 116, 148)
    assert verify_save(saved.folder) == WHOLE
    actions = len(list(autoplay(saved, 2)))
    assert saved.player.hunts == 67
    assert verify_save(saved.folder) == Verdict(423 + actions, (2,))


def test_the_log_verifies_and_is_the_saves(saved, sample):
    assert verify_file(sample / "log.txt") == WHOLE
    assert (sample / "log.txt").read_text().split() == list(saved.save.tokens())
    assert len({entry.event.type for entry in saved.history()}) == 32


@pytest.mark.parametrize(("name", "fighters"), [("challenge", [LIGHTHOUSE]), ("team", TEAM)])
def test_a_challenge_opens_and_can_be_accepted(sample, friend, name, fighters):
    challenge = open_link((sample / f"{name}.gamr").read_text())
    assert (challenge.sender, described(challenge.challengers)) == (PLAYER, fighters)
    game = friend("b", "rpg")
    game.emit(SetTeam((game.player.active,)))
    game.emit(challenge.accept(today(game)))
    assert game.player.busy


@pytest.mark.parametrize(
    ("name", "sender", "you", "foes"),
    [
        ("result", FRIEND, "Overwatch", [LIGHTHOUSE]),
        ("team-result", PLAYER, "Chex Quest", TEAM),
        ("gauntlet-result", PLAYER, "Celeste", [("GoldenEye 007", 4, Stats(181, 70, 78, 66))]),
    ],
)
def test_a_result_replays(sample, name, sender, you, foes):
    report = open_link((sample / f"{name}.gamr").read_text())
    assert (report.sender, report.you.card.name, report.won) == (sender, you, True)
    assert described(report.foes) == foes


def test_the_manifest_imports_and_its_attestation_holds(sample, game):
    game.emit(trusting(FRIEND))
    plan = plan_import(game.rules, game.save, sample / "pack")
    assert [(each.card.id, each.card.name, each.card.base) for each in plan.games] == [
        ("import-c324cdca4f89a8de9623", "Moth Post", Stats(48, 54, 45, 53)),
        ("import-9e79b9137dc431cf4bbe", "Café Siege", Stats(63, 45, 59, 57)),
    ]
    assert ([each.verified for each in plan.games], plan.skips) == ([True, True], [])


@pytest.mark.parametrize(("name", "passphrase"), [("plain", ""), ("locked", "correct horse")])
def test_a_backup_restores(sample, folder, clock, name, passphrase):
    restore(folder, sample / f"{name}.gamrsave", passphrase, clock())
    with closing(Game(folder, clock)) as game:
        assert (game.identity.did, game.player.gold, game.player.events) == (PLAYER, 1949, 423)
