from datetime import date, timedelta

from app.poc.classic.battle import begin
from app.poc.classic.odds import win_chance
from app.poc.collection.library import Start
from app.poc.combat.damage import edge
from app.poc.modes.gauntlet.runs import line_up, pairings
from app.poc.simulation.sandbox import Sandbox


def test_a_date_gives_the_same_three_for_good(rules):
    fights = pairings(rules, date(2027, 1, 1))
    assert [(each.opponent.id, each.loaner.id) for each in fights] == [
        ("bubble-bobble", "battlezone"),
        ("earthbound", "advance-wars"),
        ("tetris", "the-last-of-us"),
    ]


def test_ten_years_of_runs_can_be_cleared_by_a_library_of_one(rules):
    box = Sandbox(rules, "one")
    box.emit(Start("rpg"))
    distinct = set()
    for days in range(3653):
        fights = pairings(rules, date(2026, 12, 25) + timedelta(days))
        first, second, third = (each.opponent.rarity for each in fights)
        assert (first in ("common", "uncommon"), second, third in ("epic", "legendary")) == (
            True,
            "rare",
            True,
        )
        distinct.update(fights)
    for fight in distinct:
        you, foe = line_up(rules, box.save, fight, None)
        assert (you.level, foe.level) == (3, 3 + fight.level_offset)
        assert you.card.rarity == foe.card.rarity
        assert you.card != foe.card
        assert edge(rules, you.card.genre, foe.card.genre) == 0
        assert win_chance(rules.battle, begin("", you, foe)) > 0.25
