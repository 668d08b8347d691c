from collections import Counter
from math import sqrt

import pytest

from app.poc.classic.commands import Flee
from app.poc.collection.library import Use
from app.poc.model.cards import GENRES
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.hunt.wild import next_wild, tracks, wild_level

RARITY_WEIGHTS = {"common": 42, "uncommon": 26, "rare": 16, "epic": 10, "legendary": 6}
RATING_WEIGHTS = {3: 10, 7: 9, 12: 8, 16: 6, 18: 4}


def sample(box, count, draw):
    drawn = []
    for hunts in range(count):
        box.set(hunts=hunts)
        drawn.append(draw(box.rules, box.save))
    return drawn


def assert_follows(drawn, weights):
    """Each count is within four standard deviations of what its weight gives."""
    counts = Counter(drawn)
    assert set(counts) == set(weights)
    for key, weight in weights.items():
        share = weight / sum(weights.values())
        mean = share * len(drawn)
        assert counts[key] == pytest.approx(mean, abs=4 * sqrt(mean * (1 - share))), key


def test_rarity_then_rating_follow_their_weights(box, rules):
    wilds = sample(box, 30_000, next_wild)
    assert {card.id for card in wilds} == set(rules.dex)
    assert_follows([card.rarity for card in wilds], RARITY_WEIGHTS)
    for rarity, pool in rules.dex_by_rarity.items():
        cards = Counter(card.rating for card in pool)
        weights = {rating: RATING_WEIGHTS[rating] * count for rating, count in cards.items()}
        assert_follows([card.rating for card in wilds if card.rarity == rarity], weights)


@pytest.mark.parametrize(
    ("level", "weights"), [(9, {8: 1, 9: 1, 10: 1}), (1, {1: 2, 2: 1}), (50, {49: 1, 50: 2})]
)
def test_the_wilds_level_is_within_one_of_yours(box, level, weights):
    assert_follows(sample(box, 3000, lambda rules, save: wild_level(rules, save, level)), weights)


def test_tracks_are_the_wilds_genre_and_a_uniform_decoy_in_chart_order(box):
    drawn = sample(box, 6000, lambda *at: (next_wild(*at).genre, tracks(*at)))
    for genre in GENRES:
        pairs = [tuple(g for g in GENRES if g in (genre, d)) for d in GENRES if d != genre]
        assert_follows([shown for true, shown in drawn if true == genre], dict.fromkeys(pairs, 1))


def test_switching_fighter_changes_neither_tracks_nor_wild(box, rules):
    box.give("rogue", 30)
    for card_id in ["rogue", "portal"] * 10:
        shown, wild = tracks(rules, box.save), next_wild(rules, box.save)
        box.emit(Use(card_id))
        assert tracks(rules, box.save) == shown
        box.emit(Hunt())
        battle = box.player.encounter.battle
        assert (battle.you.card.id, battle.foe.card) == (card_id, wild)
        assert abs(battle.foe.level - battle.you.level) <= 1
        box.emit(Flee())
