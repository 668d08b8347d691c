"""Each release gave its digests. If one fails, old logs no longer replay: mend the code."""

import gzip
import json
from pathlib import Path

import pytest

from app.arcade.game import ArcadeGame
from app.arcade.runner import Record, Runner, seat_bots
from app.content.rulesets import ruleset
from app.core.rng import Stream
from app.poc.league.facts import Fired
from tests.formats.golden import careers, classic_battles, digest, league_battles, playthroughs

EFFECTS = {"boost", "weaken", "burn", "burning", "guard", "heal", "drain", "overheat"}


def test_500_classic_1_battles():
    assert digest(list(classic_battles(ruleset("classic-1"), 500))) == "d893658708d11cd0"


def test_500_league_1_battles_that_use_every_effect():
    told = list(league_battles(ruleset("league-1"), 500))
    assert {fact.kind for fact in told if hasattr(fact, "kind")} == EFFECTS
    assert digest(told) == "14c29d27500d87d7"


def test_classic_1_careers():
    assert digest(list(careers(ruleset("classic-1"), 4))) == "24470b0a0ad5fdea"


def test_league_1_careers():
    assert digest(list(careers(ruleset("league-1"), 4, in_league=True))) == "28d34dcf6b54e270"


def test_classic_2_careers():
    assert digest(list(careers(ruleset("classic-2"), 4))) == "0790936348333fba"


def test_league_2_careers():
    assert digest(list(careers(ruleset("league-2"), 4, in_league=True))) == "04a91ab23efe1260"


def test_league_2_battles_and_playthroughs_that_fire_every_dex_quirk():
    rules = ruleset("league-2")
    told = [*league_battles(rules, 500), *playthroughs(rules, 88)]
    fired = {each.passive for each in told if isinstance(each, Fired)}
    assert {rules.quirks.cards[each].name for each in rules.dex} <= fired
    assert {"won", "lost"} == {each for each in told if isinstance(each, str)}
    assert digest(told) == "f257267da468d8a2"


def test_240_arcade_1_games_score_as_they_did():
    games = json.loads(
        gzip.decompress(Path(__file__).with_name("1").joinpath("arcade-games.json.gz").read_bytes())
    )
    rules = ruleset("classic-1")
    known = {name: ArcadeGame.under(rules, name) for name in rules.arcade.games}
    assert len(games) == 240
    for name, seed, players, moves, scores in games:
        runner = Runner(known[name], Record(name, seed, (None,) * players, moves))
        assert list(runner.outcome.scores) == scores, seed


def table_records(arcade_game, games):
    """The first bot's moves in seat 0, with a quick phrase or a typed line before each."""
    for seed in map(str, range(games)):
        people = [seat == 0 for seat in range(arcade_game.players[0])]
        runner = Runner(
            arcade_game, Record(arcade_game.id, seed, seat_bots(arcade_game, seed, people))
        )
        engine, rolls = runner.engine, Stream(seed)
        runner.run()
        while not runner.outcome:
            runner.say(0, rolls.pick([*engine.quick_phrases(runner.view(0)), "I want bread"]))
            runner.run()
            runner.play(0, engine.bots[0].move(runner.view(0), (), rolls))
            runner.run()
        yield runner.record


@pytest.mark.parametrize(
    ("rules", "name", "golden"),
    [
        ("classic-1", "shared-well", "419eb2b9efd3db74"),
        ("classic-1", "market-day", "b28de0bb878d698b"),
        ("classic-1", "lucky-hand", "73d58d18f2c036ef"),
        ("classic-2", "shared-well", "4ab32d84b015f6ad"),
        ("classic-2", "market-day", "323b84329c821f0e"),
        ("classic-2", "lucky-hand", "b619efb41f176fe8"),
    ],
)
def test_arcade_bots_play_and_talk_as_they_did(rules, name, golden):
    arcade_game = ArcadeGame.under(ruleset(rules), name)
    assert digest(list(table_records(arcade_game, 20))) == golden
