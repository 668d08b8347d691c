import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from app import assets
from app.core.errors import Refusal
from app.play.autoplay import autoplay
from app.play.byog import playtest
from app.play.byog.attestations import trusting
from app.play.byog.sdk import new_game, write_attestation
from app.play.game import today
from app.play.links.create import challenge_link
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.poc.league.team import SetTeam
from app.poc.model.tables import IMPORTS, LIBRARY, PACKS
from app.poc.modes.cup.commands import EnterCup
from app.poc.packs.commands import RemovePack, SwitchPack, Trust
from app.poc.packs.trust import answers, is_verified
from app.verify.links import open_link
from tests.play.byog.importing import do_import, plan, wilds, write
from tests.support import shared_file


@pytest.fixture
def many(tmp_path):
    return write(
        tmp_path / "jam.json",
        [{"name": f"Jam {n}", "genre": "rpg", "rating": 3} for n in range(600)],
    )


def test_the_reference_catalog_is_recognised_and_verified_by_play(game):
    planned = plan(game, shared_file("reference/arcade-catalog.json"))
    assert [(each.card, each.verified) for each in planned.games] == [
        (card, True) for card in game.rules.arcade_cards.values()
    ]
    assert (planned.skips, planned.command) == ([], None)


@pytest.mark.parametrize(
    ("lie", "why"),
    [
        ({"maxPlayers": 4}, "player counts are false"),
        ({"moveFormat": {"required": ["nope"]}}, "move schema"),
        ({"name": "Safe Cracker"}, "called Code Lock"),
    ],
)
def test_a_false_copy_of_a_built_in_game_is_not_honest_and_replaces_nothing(
    game, tmp_path, lie, why
):
    manifest = assets.read_json("arcade/arcade-1.json")["games"][0] | lie
    planned = plan(game, write(tmp_path / "false.json", [manifest]))
    assert (planned.games, planned.command) == ([], None)
    assert "not honest" in str(planned.skips[0].reason)
    assert why in str(planned.skips[0].reason)


def test_a_real_list_imports_turns_up_is_caught_and_can_be_shared(game, friend):
    planned = do_import(game, shared_file("game-lists/open_source_games.csv"))
    assert len(planned.games) + len(planned.skips) == 1672
    assert {each.kind for each in planned.skips} == {"dex", "duplicate"}
    game.emit(Start("fps"))
    list(autoplay(game, 40))
    caught = next(
        each.card for each in game.save.rows(LIBRARY).values() if each.card.source == "imported"
    )
    stranger = friend("stranger")
    stranger.emit(open_link(challenge_link(game, caught.id)).accept(today(stranger)))
    assert stranger.player.encounter.battle.foe.card == caught
    assert verify_save(game.folder).fault is None


def test_imports_take_a_quarter_at_most_and_leave_with_their_pack(game, many):
    before = list(wilds(game, 4000))
    do_import(game, many)
    game.emit(Start("fps"))
    list(autoplay(game, 1))  # the pack's first hunt
    after = list(wilds(game, 4000))
    assert [card.rarity for card in after] == [card.rarity for card in before]
    shares = Counter(card.rarity for card in after if card.source == "imported")
    assert set(shares) == {"common", "uncommon", "rare"}
    for rarity, count in shares.items():
        assert count / sum(card.rarity == rarity for card in after) == pytest.approx(0.25, abs=0.05)
    game.emit(SwitchPack("jam", False))
    assert list(wilds(game, 4000)) == before


def test_importing_again_adds_nothing_and_a_change_spares_owned_cards(game, many, tmp_path):
    game.emit(Start("fps"))
    do_import(game, many)
    assert plan(game, many.rename(tmp_path / "jam (1).json")).command is None
    list(autoplay(game, 30))
    owned = next(
        each for each in game.save.rows(LIBRARY).values() if each.card.source == "imported"
    )
    changed = do_import(
        game,
        write(
            many,
            [
                {
                    "name": owned.card.name,
                    "genre": "horror",
                    "base": {"atk": 999},
                    "rarity": "legendary",
                }
            ],
        ),
    )
    assert [(each.change, each.card.base) for each in changed.games] == [
        ("updated", owned.card.base)
    ]
    assert game.save.get(IMPORTS, owned.card.id).game.genre == "horror"
    assert game.save.get(PACKS, "jam").games == 600
    game.emit(SetTeam((owned.card.id,)))
    with pytest.raises(Refusal, match="unverified"):
        game.emit(EnterCup("family"))
    game.emit(RemovePack("jam"))
    assert (game.save.rows(IMPORTS), game.save.fighter(owned.card.id)) == ({}, owned)
    assert verify_save(game.folder).fault is None


def test_no_import_takes_a_built_in_id_or_title(game, tmp_path):
    games = [{"name": "half life", "original": True}, {"id": "Tetris", "name": "Mine"}]
    planned = plan(game, write(tmp_path / "a.json", games))
    assert ([each.kind for each in planned.skips], planned.command) == (["refused"] * 2, None)


def test_a_trusted_curator_verifies_until_the_manifest_is_edited(game, friend, many):
    curator = friend("curator")
    card_id = do_import(game, many).games[0].card.id
    do_import(game, write_attestation(curator.identity, "curator", many))
    assert not is_verified(game.save, card_id)
    game.emit(trusting(curator.did, "Jam club"))
    assert is_verified(game.save, card_id)
    assert "legendary" in {card.rarity for card in wilds(game, 1500) if card.source == "imported"}
    game.emit(Trust(curator.did, None))
    assert not is_verified(game.save, card_id)
    game.emit(trusting(curator.did))
    do_import(game, write(many, [{"name": "Jam 0", "genre": "rpg", "rating": 7}]))
    assert not is_verified(game.save, card_id)


def test_a_famous_name_is_only_a_fault_in_a_claimed_original(game, tmp_path):
    games = [{"name": "Pikachu Racing"}, {"name": "Pikachu Golf", "original": True}]
    found = plan(game, write(tmp_path / "a.json", games)).games
    assert [answers(game.save, each.record)["own"].yes for each in found] == [None, False]


def test_a_folder_imports_what_it_can_and_names_the_rest(game, tmp_path):
    folder = tmp_path / "mine"
    (folder / "deep").mkdir(parents=True)
    (folder / "a.json").write_text('{"name": "One"}')
    (folder / "deep" / "b.tsv").write_text("title\tyear\nTwo\t1999\n")
    (folder / "c.json").write_text("{")
    planned = do_import(game, folder)
    assert (
        [each.card.name for each in planned.games],
        [each.where for each in planned.skips],
    ) == (
        ["One", "Two"],
        ["c.json"],
    )


def test_an_sdk_package_is_built_installed_and_verified_and_a_hang_is_cut_off(
    tmp_path, monkeypatch
):
    def run(*arguments, **options):
        return subprocess.run(
            [sys.executable, "-m", *map(str, arguments)], check=True, capture_output=True, **options
        ).stdout

    def imported():
        return json.loads(
            run("app", "--data-dir", tmp_path / "save", "import", manifest, "--json")
        )["games"][0]

    manifest, site = new_game(tmp_path / "last-gem"), tmp_path / "site"
    run("pytest", "-q", "-p", "no:cacheprovider", cwd=tmp_path / "last-gem")
    assert not imported()["verified"]
    run(
        "pip",
        "install",
        "--no-index",
        "--no-build-isolation",
        "--target",
        site,
        tmp_path / "last-gem",
    )
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    game = imported()
    assert (game["name"], game["verified"], game["change"]) == ("Last Gem", True, "updated")

    (site / "gamr_last_gem" / "__init__.py").write_text("import time; time.sleep(600)")
    monkeypatch.setattr(playtest, "installed", lambda: {"last-gem"})
    assert playtest.play_test({"id": "last-gem", "name": "Last Gem"}, seconds=1).played == "broken"
