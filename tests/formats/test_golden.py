"""Release 1 gave these digests. If one fails, old logs no longer replay: mend the code."""

import gzip
import json
from pathlib import Path

from app.arcade.game import ArcadeGame
from app.arcade.runner import Record, Runner
from app.content.rulesets import ruleset
from tests.formats.golden import careers, classic_battles, digest, league_battles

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


def test_240_arcade_1_games_score_as_they_did():
    games = json.loads(
        gzip.decompress(Path(__file__).with_name("1").joinpath("arcade-games.json.gz").read_bytes())
    )
    manifests = ruleset("classic-1").arcade_manifests
    known = {name: ArcadeGame(manifest) for name, manifest in manifests.items()}
    assert len(games) == 240
    for name, seed, players, moves, scores in games:
        runner = Runner(known[name], Record(name, seed, (None,) * players, moves))
        assert list(runner.outcome.scores) == scores, seed
