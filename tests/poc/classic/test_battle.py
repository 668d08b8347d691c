from decimal import ROUND_HALF_UP, Decimal, localcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.classic.battle import begin, replay, take_turn
from app.poc.combat.damage import damage, roll_attack
from app.poc.model.cards import GENRES
from app.poc.model.ruleset import Attack

CHART = {
    "fps": (100, 200, 200, 100, 50, 50),
    "horror": (50, 100, 200, 200, 100, 50),
    "rpg": (50, 50, 100, 200, 200, 100),
    "platformer": (100, 50, 50, 100, 200, 200),
    "puzzle": (200, 100, 50, 50, 100, 200),
    "strategy": (200, 200, 100, 50, 50, 100),
}


def test_the_whole_chart(rules):
    assert tuple(CHART) == GENRES
    assert {a: tuple(rules.battle.chart[a][b] for b in CHART) for a in CHART} == CHART


def test_each_genre_has_four_moves_with_names_of_its_own(rules):
    moves = rules.battle.moves
    for genre in GENRES:
        tiers = [(move.power, move.accuracy) for move in moves[genre]]
        assert tiers == [(45, 100), (60, 85), (75, 70), (105, 50)]
        assert {move.genre for move in moves[genre]} == {genre}
    assert len({move.name for four in moves.values() for move in four}) == 24


@pytest.mark.parametrize(
    ("power", "user", "target", "atk", "defence", "crit", "variance", "expected"),
    [
        (60, "rpg", "fps", 50, 50, False, 100, 30),  # no STAB
        (60, "fps", "fps", 50, 50, False, 100, 45),
        (45, "fps", "fps", 50, 50, False, 100, 34),  # 33.75
        (75, "fps", "fps", 50, 50, False, 100, 56),  # 56.25
        (60, "fps", "puzzle", 50, 50, False, 100, 23),  # 22.5 goes up, not to even
        (75, "fps", "rpg", 50, 50, False, 100, 113),  # 112.5
        (60, "fps", "fps", 50, 50, True, 100, 68),  # 67.5
        (60, "fps", "fps", 50, 50, False, 85, 38),  # 38.25
        (60, "fps", "fps", 50, 50, False, 115, 52),  # 51.75
        (60, "fps", "fps", 100, 50, False, 100, 64),  # 45 × √2 = 63.64
        (60, "fps", "puzzle", 10, 90, False, 100, 8),  # 22.5 × ⅓ = 7.5 exactly
        (105, "fps", "rpg", 200, 50, True, 115, 543),  # 543.375, rounded only once
        (45, "fps", "puzzle", 1, 10_000, False, 85, 1),  # 0.14, but a hit does at least 1
    ],
)
def test_worked_damage(rules, power, user, target, atk, defence, crit, variance, expected):
    attack = Attack("Test", "fps", power, 100)
    assert damage(rules.battle, attack, user, target, atk, defence, crit, variance) == expected


@given(
    power=st.sampled_from([45, 60, 75, 105]),
    genres=st.tuples(*[st.sampled_from(GENRES)] * 3),
    stats=st.tuples(st.integers(1, 450), st.integers(1, 450)),
    crit=st.booleans(),
    variance=st.integers(85, 115),
)
def test_damage_agrees_with_decimal_arithmetic(rules, power, genres, stats, crit, variance):
    (genre, user, target), (atk, defence) = genres, stats
    with localcontext(prec=60):
        exact = power * Decimal("0.5") * (Decimal(atk) / defence).sqrt() * variance / 100
        exact *= Decimal(CHART[genre][GENRES.index(target)]) / 100
        exact *= Decimal("1.5") ** ((genre == user) + crit)
        expected = max(1, round(exact, 40).quantize(Decimal(1), ROUND_HALF_UP))
    attack = Attack("Test", genre, power, 100)
    assert damage(rules.battle, attack, user, target, atk, defence, crit, variance) == expected


def test_hits_crits_and_variance_come_at_their_rates(rules):
    stream = Stream("rates")
    rolls = [roll_attack(rules.battle, stream, 70) for _ in range(20_000)]
    hits, crits, variances = zip(*rolls, strict=True)
    assert sum(hits) / len(rolls) == pytest.approx(0.70, abs=0.01)
    assert sum(crits) / len(rolls) == pytest.approx(0.10, abs=0.007)
    assert set(variances) == set(range(85, 116))


def test_the_golden_battle(rules, side):
    sides = side("portal", 10), side("peggle", 10)
    turns = list(replay(rules.battle, "golden", *sides, [1, 2, 3, 4, 1]))
    struck = [(each.by, each.damage, each.hp) for _, strikes in turns for each in strikes]
    assert struck == [
        ("you", 37, 117),
        ("foe", 35, 112),
        ("you", 49, 68),
        ("foe", 0, 112),
        ("you", 55, 13),
        ("foe", 48, 64),
        ("you", 0, 13),
        ("foe", 0, 64),
        ("you", 33, 0),
    ]
    assert turns[-1][0].result == "won"
    with pytest.raises(Refusal, match="over"):
        take_turn(rules.battle, turns[-1][0], 1)


def test_your_choice_of_move_does_not_shift_the_reply(rules, side):
    replies = set()
    for seed in map(str, range(40)):
        battle = begin(seed, side("portal", 10), side("peggle", 10))
        (reply,) = {take_turn(rules.battle, battle, move)[1][1] for move in (1, 2, 3, 4)}
        replies.add(reply.move)
    assert len(replies) == 4
