"""An effect is one file and its data."""

import sys

import pytest

from app.content.rulesets import league
from app.poc.league import effects
from app.poc.league.battle import begin, take_turn
from app.poc.league.effects.base import effect_kinds
from app.poc.league.moves import moveset
from app.poc.model.cards import GENRES, Fighter
from app.poc.model.facts import narrate
from app.poc.model.league import SWITCH, fresh_team
from app.poc.model.stats import combatant
from app.poc.text.league_moves import move_words, statuses

HOOKS = "on_enter before_attack before_hit after_attack after_hit on_turn_end on_faint on_leave"
ECHO = f"""
from app.poc.league.effects.base import Lasting, News

class Echo(Lasting, frozen=True, tag="echo"):
    helps = survives_switch = True
    also_tells = tuple({HOOKS!r}.split())

    def sentence(self, words):
        return "Echoes"

    def label(self, tr):
        return "Echo", "It says what happens to it."

    @staticmethod
    def news(fact, tr):
        return News(f"{{fact.name}}: {{fact.kind}}", "")

for hook in Echo.also_tells:
    setattr(Echo, hook, lambda self, moment, hook=hook: moment.referee.tell(moment.me, hook, 0))
"""


@pytest.fixture
def rules(tmp_path, monkeypatch, release):
    (tmp_path / "echo.py").write_text(ECHO)
    monkeypatch.setattr(effects, "__path__", [*effects.__path__, str(tmp_path)])
    effect_kinds.cache_clear()
    echo = {"power": 0, "accuracy": 100, "effect": {"kind": "echo", "amount": 1, "turns": 99}}
    names = {genre: {"echo": "Shout"} for genre in GENRES}
    release(
        "league",
        {"draws": {"statuses": ["echo"]}},
        inherits="league-1",
        statuses={"echo": echo},
        names=names,
    )
    yield league()
    effect_kinds.cache_clear()
    del sys.modules[f"{effects.__name__}.echo"]


def test_a_new_file_is_loaded_described_and_called_at_every_hook(rules):
    doom, portal, myst = (
        combatant(rules, Fighter(rules.dex[each], 20)) for each in ("doom", "portal", "myst")
    )
    assert move_words(rules, moveset(rules, doom)[3]) == "Echoes"
    battle, told = begin(rules, "seed", fresh_team([doom, portal]), fresh_team([myst]))[0], []
    plan = [4, 1, SWITCH + 1, SWITCH]
    while battle.you.conditions[0].hp:
        battle, facts = take_turn(rules, battle, plan.pop(0) if plan else 4, 1)
        told += map(narrate, facts)
    assert {f"{doom.card.name}: {hook}" for hook in HOOKS.split()} <= set(told)
    assert statuses(rules, battle.you.condition) == [("Echo", "It says what happens to it.", True)]
