"""A newer ruleset arrives while things are under way."""

import ast
import shutil
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from app.content.rulesets import CLASSICS, LEAGUES, classic, league, ruleset
from app.core.errors import Refusal
from app.core.rng import Stream
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.autoplay import autoplay
from app.play.game import Game, today
from app.play.links.create import challenge_result_link, gauntlet_result_link, last_battle
from app.play.replays import rebuild
from app.play.saves.verify import verify_save
from app.poc.classic.commands import Move
from app.poc.classic.encounter import open_battle
from app.poc.collection.library import Start
from app.poc.collection.tallies import count, tally
from app.poc.league.moves import every_move
from app.poc.model.days import DAY
from app.poc.model.engine import apply
from app.poc.modes.cup.commands import EnterCup, FightRound
from app.poc.modes.expedition.commands import SetOut
from app.poc.modes.hunt import commands as hunting
from app.poc.modes.hunt.commands import Hunt
from app.store.folder import Folder
from app.verify.links import open_link
from tests.support import (
    OTHER_NUMBERS,
    clear_gauntlet,
    field_family_team,
    fight_on,
    forge_link,
    play_match,
    win_gauntlet_fight,
)

ROOT = Path(__file__).parents[2]


@pytest.fixture
def game(game):
    game.emit(Start("puzzle"))
    return game


def test_a_version_says_only_what_differs(release):
    old = classic()
    feat = {"id": "x", "name": "X", "about": "X", "tally": "won", "goal": 9, "icon": "star"}
    release("classic", battle={"scale": 20}, **{"achievements+": [feat]})
    new = classic()
    assert (new.battle.scale, old.battle.scale) == (20, 50)
    assert (new.battle.chart, new.dex) == (old.battle.chart, old.dex)
    assert (new.achievements[:-1], new.achievements[-1].id) == (old.achievements, "x")


def test_a_gauntlet_cleared_before_gives_a_link_that_holds(game, release):
    clear_gauntlet(game)
    old = classic()
    release("classic", **OTHER_NUMBERS)
    report = open_link(gauntlet_result_link(game, today(game)))
    assert (report.won, report.replay.rules) == (True, old)


def test_a_gauntlet_begun_before_is_finished_under_its_own_rules(game, release):
    win_gauntlet_fight(game)
    release("classic", **OTHER_NUMBERS)
    assert clear_gauntlet(game) == 120
    assert open_link(gauntlet_result_link(game, today(game))).won
    game.clock.now += DAY
    assert clear_gauntlet(game) == 7
    assert verify_save(game.folder).fault is None


def test_an_open_battle_keeps_its_rules_and_its_replay_ends(game, friend, release):
    twin = friend("tests", "puzzle")
    for each in (game, twin):
        each.emit(Hunt())
        each.emit(Move(1))
    expected = fight_on(twin)
    new = release("classic", **OTHER_NUMBERS)
    assert fight_on(game) == expected
    past = last_battle(game)
    assert rebuild(game, past).battles[0].result == past.result
    list(autoplay(game, 1))
    assert next(game.history(game.save.head.length - 1)).ruleset == new
    assert verify_save(game.folder).fault is None


def test_a_log_cannot_change_rules_in_mid_battle(game, release):
    game.emit(Hunt())
    release("classic", **OTHER_NUMBERS)
    with pytest.raises(Refusal, match="belongs to the ruleset"):
        apply(classic(), game.save, game.did, Move(1))


def test_an_old_challenge_is_fought_and_answered_as_it_previews(game, friend, release):
    _, link = forge_link(friend("b", "fps"))
    release("classic", **OTHER_NUMBERS)
    challenge = open_link(link)
    game.emit(challenge.accept(today(game), full_strength=True))
    assert game.player.encounter.battle.foe_hp == challenge.challenger.stats.hp == 138
    fight_on(game)
    assert open_link(challenge_result_link(game, last_battle(game))).foes == challenge.challengers


def test_a_cup_and_its_open_match_keep_their_rules(game, release):
    field_family_team(game)
    game.emit(EnterCup("family"))
    game.emit(FightRound())
    old, start = league().id, game.save.head.length
    base = release("classic", **OTHER_NUMBERS)
    new = release("league", base=base, variance=[10, 20])
    play_match(game)
    game.emit(FightRound())
    play_match(game)
    assert {entry.ruleset for entry in game.history(start)} == {old}
    assert rebuild(game, last_battle(game)).battle.result == last_battle(game).result
    game.emit(SetOut())
    assert game.player.match.ruleset == new
    assert verify_save(game.folder).fault is None


def test_an_arcade_game_is_scored_as_it_was_begun(game, release):
    lock = built_in()["code-lock"]
    session, bot = LocalSession(game, lock, seed="s"), lock.engine.bots[0]
    session.play(bot.move(session.view, (), Stream("first")))
    release("classic", **OTHER_NUMBERS)
    with closing(Game(game.folder, game.clock)) as upgraded:
        session = LocalSession(upgraded, lock)
        while not session.closed:
            session.play(bot.move(session.view, (), Stream("next")))
    assert session.rewards[0].par


def test_a_new_tally_on_an_old_command_leaves_release_1_whole(
    tmp_path, clock, release, monkeypatch
):
    def counting(draft, *battle):
        count(draft, "trips")
        open_battle(draft, *battle)

    monkeypatch.setattr(hunting, "open_battle", counting)
    feat = {"id": "trip", "name": "Trip", "about": "", "tally": "trips", "goal": 1, "icon": "star"}
    release("classic", {"tallies": {"tallies+": ["trips"]}}, **{"achievements+": [feat]})
    folder = Folder(shutil.copytree(ROOT / "tests/formats/1", tmp_path / "old"))
    assert verify_save(folder).fault is None
    with closing(Game(folder, clock)) as game:
        list(autoplay(game, 2))
        assert tally(game.save, "trips") == 2
    assert verify_save(folder).fault is None


def test_the_newest_ruleset_lists_every_tally_that_the_code_counts():
    counted = set()
    for path in ROOT.glob("app/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("count" | "reach"), [_, ast.Constant(name), *_]):
                    counted.add(name)
                case ast.Call(
                    ast.Name("count" | "reach"), [_, ast.JoinedStr([ast.Constant(name), *_]), *_]
                ):
                    counted.add(name.partition(":")[0])
    assert len(counted) > 25
    assert counted <= classic().tallies == league().tallies


def test_a_new_template_changes_no_cards_moves(release):
    old = league()
    nap = {"power": 0, "accuracy": 100, "effect": {"kind": "heal", "amount": 5}}
    release("league", statuses={"nap": nap}, lessons={"techniques": {"Nap": nap}})
    assert "nap" in league().league.statuses
    assert all(every_move(league(), card) == every_move(old, card) for card in old.dex.values())


def test_an_unknown_effect_fails_at_load(release):
    release("league", statuses={"mend": {"effect": {"kind": "frezee"}}})
    with pytest.raises(msgspec.ValidationError, match="no effect of the kind 'frezee'"):
        league()


@pytest.mark.parametrize("name", [*CLASSICS, *LEAGUES])
def test_every_ruleset_makes_the_cards_that_players_already_hold(name):
    """A link names a card and the receiver makes it again, perhaps under another ruleset."""
    first, rules = ruleset("classic-1"), ruleset(name)
    assert first.dex.items() <= rules.dex.items()
    assert (rules.arcade_cards, rules.imports) == (first.arcade_cards, first.imports)
    assert rules.stats.budget_share == first.stats.budget_share
    for rarity, terms in first.rarities.items():
        assert (rules.rarities[rarity].budget, rules.rarities[rarity].hunt_weight) == (
            terms.budget,
            terms.hunt_weight,
        )
