import pytest

from app.poc.model.cards import Fighter, Stats
from app.poc.model.minting import base_stats
from app.poc.model.stats import stats_of, with_xp, xp_to_next


@pytest.mark.parametrize(
    ("level", "stage", "training", "set_bonus", "expected"),
    [
        (1, 1, Stats(), 0, (135, 58, 56, 57)),
        (3, 1, Stats(), 0, (138, 64, 62, 63)),
        (50, 1, Stats(), 0, (201, 196, 189, 192)),
        (30, 3, Stats(1, 10, 0, 5), 4, (205, 196, 156, 173)),  # bonuses 18, 40, 16, 26
    ],
)
def test_worked_stats(rules, level, stage, training, set_bonus, expected):
    card = rules.dex["portal"]
    assert card.base == Stats(47, 56, 54, 55)
    fighter = Fighter(card, level, stage=stage, training=training)
    assert stats_of(rules, fighter, set_bonus).values() == expected


@pytest.mark.parametrize(
    ("rarity", "budget", "low", "high"),
    [
        ("common", 200, 40, 60),
        ("uncommon", 212, 43, 63),
        ("rare", 224, 45, 67),
        ("epic", 240, 48, 72),
        ("legendary", 260, 52, 78),
    ],
)
def test_base_stats_spend_the_budget_within_bounds(rules, rarity, budget, low, high):
    splits = [base_stats(rules, rarity, str(seed)).values() for seed in range(500)]
    splits += [card.base.values() for card in rules.dex_by_rarity[rarity]]
    assert {sum(split) for split in splits} == {budget}
    assert {(min(stat), max(stat)) for stat in zip(*splits, strict=True)} == {(low, high)}


def test_the_xp_curve(rules):
    needed = [xp_to_next(rules, level) for level in (1, 2, 3, 4, 5, 10, 49, 50)]
    assert needed == [62, 88, 118, 152, 190, 440, 5822, None]


@pytest.mark.parametrize(
    ("level", "xp", "gained", "expected"),
    [
        (3, 0, 117, (3, 117)),
        (3, 117, 1, (4, 0)),
        (3, 10, 500, (6, 50)),  # 510 − 118 − 152 − 190
        (49, 5821, 900, (50, 0)),
        (1, 0, 10**9, (50, 0)),
    ],
)
def test_levels_cascade_up_to_the_top(rules, level, xp, gained, expected):
    grown = with_xp(rules, Fighter(rules.dex["portal"], level, xp), gained)
    assert (grown.level, grown.xp) == expected
