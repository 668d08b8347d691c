from collections import Counter

import pytest
from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.classic.commands import Flee
from app.poc.collection import library
from app.poc.collection.facts import Achieved, GoldGained
from app.poc.collection.growth import Evolve, Train
from app.poc.collection.library import Start
from app.poc.model.cards import Fighter, Stats
from app.poc.model.state import Draft
from app.poc.model.tables import LIBRARY, PLAYER, PLAYER_KEY, Lure
from app.poc.modes.hunt.commands import Hunt, SetLure
from app.poc.modes.hunt.wild import next_wild, tracks
from app.poc.simulation.careers import fleer, idler, live, reader
from app.poc.simulation.sandbox import Sandbox


@pytest.fixture
def box(rules):
    box = Sandbox(rules, "growth")
    box.emit(Start("fps"))
    return box


def arrange(box, *fighters, **player):
    box.save.commit(
        {
            LIBRARY: {each.card.id: each for each in fighters},
            PLAYER: {PLAYER_KEY: replace(box.player, **player)},
        }
    )


def join(box, card):
    draft = Draft(box.rules, box.save, box.did)
    library.join(draft, card, 3)
    box.save.commit(draft.changes)
    return draft.facts


def test_ten_ranks_cost_825_gold_and_no_more_can_be_bought(box, rules):
    arrange(box, Fighter(rules.dex["doom"], 30), gold=1000)
    for _ in range(10):
        box.emit(Train("doom", "def"))
    assert (box.save.fighter("doom").training, box.player.gold) == (Stats(defence=10), 175)
    with pytest.raises(Refusal, match="Rank 10 is as far"):
        box.emit(Train("doom", "def"))


@pytest.mark.parametrize(
    ("level", "gold", "why"), [(5, 100, "Rank 2 needs level 6"), (6, 29, "costs 30 gold")]
)
def test_training_is_refused_with_the_reason(box, rules, level, gold, why):
    arrange(box, Fighter(rules.dex["doom"], level, training=Stats(atk=1)), gold=gold)
    with pytest.raises(Refusal, match=why):
        box.emit(Train("doom", "atk"))
    assert box.player.gold == gold


@pytest.mark.parametrize(
    ("rating", "stage", "spent"),
    [(3, 2, 100), (7, 2, 100), (None, 2, 100), (12, 3, 350), (16, 3, 350), (18, 4, 850)],
)
def test_the_age_rating_limits_evolution(box, rules, rating, stage, spent):
    arrange(box, Fighter(replace(rules.dex["doom"], rating=rating), 36), gold=2000)
    for _ in range(stage - 1):
        box.emit(Evolve("doom"))
    with pytest.raises(Refusal, match="final form" if rating == 18 else "age rating"):
        box.emit(Evolve("doom"))
    assert (box.save.fighter("doom").stage, box.player.gold) == (stage, 2000 - spent)


def test_evolution_needs_its_level_and_no_battle(box, rules):
    arrange(box, Fighter(rules.dex["doom"], 11))
    with pytest.raises(Refusal, match="Stage II needs level 12"):
        box.emit(Evolve("doom"))
    box.emit(Hunt())
    for command in (Evolve("doom"), Train("doom", "hp"), SetLure("rpg")):
        with pytest.raises(Refusal, match="battle first"):
            box.emit(command)


def test_the_whole_dex_pays_each_milestone_and_achievement_once(box, rules):
    cards = [card for card in rules.dex.values() if card.id != box.player.active]
    facts = [fact for card in cards for fact in join(box, card)]
    paid = [fact.amount for fact in facts if isinstance(fact, GoldGained)]
    assert paid == [50, 100, 250, 500, 1000, 2500]
    achieved = sorted(fact.id for fact in facts if isinstance(fact, Achieved))
    assert achieved == ["dex-10", "dex-150", "dex-75", "full-set", "legend"]


def test_only_dex_games_count_and_a_set_arms_its_own_genre(box, rules):
    shooters = [c for c in rules.dex.values() if c.genre == "fps" and c.id != box.player.active]
    for number in range(5):
        join(box, replace(shooters[0], id=f"forged-{number}", source="forged"))
    assert (box.player.gold, library.set_bonus(rules, box.save, "fps")) == (100, 0)
    bonuses = []
    for card in shooters:
        join(box, card)
        bonuses.append(library.set_bonus(rules, box.save, "fps"))
    assert bonuses == [0] + [2] * 7 + [4] * 15 + [6]
    box.emit(Hunt())
    battle = box.player.encounter.battle
    assert (battle.you.set_bonus, battle.foe.set_bonus) == (6, 0)


def test_a_lure_lasts_its_hunts_even_when_they_are_fled(box):
    box.emit(SetLure("horror"))
    with pytest.raises(Refusal, match="already out"):
        box.emit(SetLure("horror"))
    for _ in range(5):
        assert "horror" in tracks(box.rules, box.save)
        box.emit(Hunt())
        assert box.player.encounter.battle.foe.card.genre == "horror"
        box.emit(Flee())
    assert (box.player.lure, box.player.gold) == (None, 70)


def test_lures_never_change_the_rarity_rolled(box, rules):
    arrange(box, *(Fighter(card, 3) for card in list(rules.dex.values())[::2]))
    owned = Counter()
    for hunts in range(300):
        found = []
        for lure in (None, Lure("rpg", 1), Lure(None, 1)):
            arrange(box, hunts=hunts, lure=lure)
            found.append(next_wild(rules, box.save))
        assert len({card.rarity for card in found}) == 1
        owned.update(n for n, card in enumerate(found) if box.save.get(LIBRARY, card.id))
    assert owned[0] > 100
    assert owned[2] == 0


def test_reading_the_tracks_pays_better_than_fleeing_and_idling_pays_nothing(rules):
    read, fled, idled = (live(rules, style, "career", 150) for style in (reader, fleer, idler))
    assert read.win_gold > fled.win_gold > 0
    assert (idled.gold_in, idled.hunts) == (0, 150)
    assert read.dead_ends == fled.dead_ends == idled.dead_ends == 0
