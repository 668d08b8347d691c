import pytest
from msgspec.structs import replace

from app.poc.classic.battle import begin, take_turn
from app.poc.classic.odds import odds, quickest_move, win_chance
from app.poc.model.cards import Stats
from app.poc.model.names import percent

BATTLES = 3000


@pytest.mark.parametrize(
    ("you", "foe", "hp"),
    [
        (("portal", 3), ("peggle", 4), {}),
        (("portal", 50), ("sokoban", 49), {}),
        (("portal", 1), ("overwatch", 30), {}),
        (("portal", 40), ("undertale", 2), {}),
        (("portal", 10), ("undertale", 10), {}),
        (("portal", 10), ("outlast", 11), {"your_hp": 40, "foe_hp": 75}),
        (("portal", 10), ("undertale", 10), {"your_hp": 100, "foe_hp": 45}),
    ],
    ids=str,
)
def test_the_shown_chance_is_within_three_points_of_play(rules, side, you, foe, hp):
    start, wins = replace(begin("", side(*you), side(*foe)), **hp), 0
    for number in range(BATTLES):
        battle = replace(start, seed=f"odds-{number}")
        while not battle.result:
            battle, _ = take_turn(rules.battle, battle, quickest_move(rules.battle, battle))
        wins += battle.result == "won"
    assert odds(rules.battle, start).win == pytest.approx(wins / BATTLES, abs=0.03)


@pytest.fixture
def mirror(side):
    even = replace(side("portal", 3), stats=Stats(140, 60, 60, 60))
    return begin("mirror", even, even)


def test_worked_move_ranges(rules, mirror):
    # 33.75, 45, 56.25 and 78.75, times 0.85, 1.15 and 1.15 × 1.5.
    ranges = [(move.low, move.high, move.crit_high) for move in odds(rules.battle, mirror).moves]
    assert ranges == [(29, 39, 58), (38, 52, 78), (48, 65, 97), (67, 91, 136)]


@pytest.mark.parametrize(
    ("foe_hp", "chances"),
    [
        (29, [1, 0.85, 0.7, 0.5]),
        # Move 1 needs a crit and a roll of 88 or more; move 2, a crit or 99 or more.
        (45, [0.1 * 28 / 31, 0.85 * (0.1 + 0.9 * 17 / 31), 0.7, 0.5]),
        (137, [0, 0, 0, 0]),
    ],
)
def test_worked_finish_chances(rules, mirror, foe_hp, chances):
    moves = odds(rules.battle, replace(mirror, foe_hp=foe_hp)).moves
    assert [move.finish for move in moves] == pytest.approx(chances)


def test_the_quickest_move_is_the_surest_one_that_finishes(rules, mirror):
    assert [quickest_move(rules.battle, replace(mirror, foe_hp=hp)) for hp in (29, 38)] == [1, 2]
    assert win_chance(rules.battle, replace(mirror, foe_hp=29, your_hp=1)) == pytest.approx(1)


def test_only_certainty_is_shown_as_0_or_100():
    shown = [percent(chance) for chance in (0, 0.001, 0.58, 0.999, 1)]
    assert shown == ["0%", "<1%", "58%", ">99%", "100%"]
