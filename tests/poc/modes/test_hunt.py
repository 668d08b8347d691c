import pytest
from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.classic.catching import Catch, Skip
from app.poc.classic.commands import Flee, Move
from app.poc.collection.facts import GoldGained, LevelledUp, XpGained
from app.poc.collection.library import Start, Use
from app.poc.model.engine import Begin
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.commands import Hunt
from app.poc.registry import TABLES
from app.poc.simulation.sandbox import Sandbox
from tests.support import fight_on


def earned(facts, kind, reason):
    return sum(fact.amount for fact in facts if isinstance(fact, kind) and fact.reason == reason)


def growth(box, card_id="portal"):
    fighter = box.save.fighter(card_id)
    return fighter.level, fighter.xp


@pytest.mark.parametrize("genre", ["fps", "rpg", "puzzle"])
def test_a_starter_is_uncommon_and_joins_at_level_3(rules, genre):
    box = Sandbox(rules, "tests")
    assert box.player.gold == 100
    box.emit(Start(genre))
    starter = box.save.active_fighter()
    assert (starter.card.genre, starter.card.rarity, starter.level) == (genre, "uncommon", 3)


def test_a_win_pays_by_the_wilds_level(box):
    gold = box.player.gold
    facts = box.beat("rogue", 4)
    assert (earned(facts, XpGained, "win"), earned(facts, GoldGained, "win")) == (97, 16)
    assert box.player.gold - gold == sum(f.amount for f in facts if isinstance(f, GoldGained))
    assert (growth(box), box.player.wins, box.player.hunts) == ((3, 97), 1, 1)


def test_one_win_can_give_several_levels(box):
    facts = box.beat("rogue", 20)  # 385 XP − 118 − 152
    assert growth(box) == (5, 115)
    assert [(f.before, f.level) for f in facts if isinstance(f, LevelledUp)] == [(3, 5)]


def test_the_top_level_earns_gold_but_no_xp(box):
    box.grow("portal", level=50)
    facts = box.beat("rogue", 50)
    assert (earned(facts, XpGained, "win"), earned(facts, GoldGained, "win")) == (0, 62)
    assert growth(box) == (50, 0)


@pytest.mark.parametrize(("best", "bonus", "after"), [(7, 0, (3, 79)), (8, 79, (4, 40))])
def test_catch_up_begins_five_levels_under_the_best(box, best, bonus, after):
    box.give("peggle", best)
    assert earned(box.beat("rogue", 3), XpGained, "catch-up") == bonus
    assert growth(box) == after


def test_chain_gold_grows_by_two_up_to_twenty(box):
    paid = []
    for _ in range(13):
        paid.append(earned(box.beat("rogue", 1), GoldGained, "chain"))
        box.emit(Skip())
    assert paid == [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 20]
    assert set(box.save.rows(LIBRARY)) == {"portal"}


@pytest.mark.parametrize("command", [Flee(), Move(1)], ids=["fleeing", "losing"])
def test_not_winning_ends_the_chain_and_costs_nothing_else(box, command):
    box.set(chain=5)
    gold = box.player.gold
    box.meet("rogue", 50, your_hp=1, foe_hp=900)
    while box.player.encounter:
        box.emit(command)
    player = box.player
    assert (player.chain, player.gold, player.wins, player.offer) == (0, gold, 0, None)
    assert growth(box) == (3, 0)
    box.emit(Hunt())
    assert box.player.encounter.battle.your_hp == 138


@pytest.mark.parametrize(
    ("xp", "best", "wild", "joins"), [(0, 1, 2, 2), (0, 1, 4, 3), (117, 1, 4, 4), (0, 7, 4, 4)]
)
def test_a_catch_joins_at_the_wilds_level_but_not_above_the_best(box, xp, best, wild, joins):
    box.grow("portal", xp=xp)
    box.give("peggle", best)
    box.beat("rogue", wild)
    box.emit(Catch())
    assert growth(box, "rogue") == (joins, 0)
    assert (box.player.active, box.player.offer) == ("portal", None)


@pytest.mark.parametrize(
    ("rarity", "gold"),
    [("common", 5), ("uncommon", 10), ("rare", 15), ("epic", 25), ("legendary", 40)],
)
@pytest.mark.parametrize(("owned", "after"), [(1, 3), (6, 6)])
def test_a_duplicate_pays_and_only_ever_lifts(box, rarity, gold, owned, after):
    card = box.rules.dex_by_rarity[rarity][0]
    box.give(card.id, owned)
    box.beat(card.id, 3)
    assert earned(box.emit(Catch()).facts, GoldGained, "duplicate") == gold
    assert (growth(box, card.id), box.player.owned) == ((after, 0), 2)


def test_a_lone_starter_wins_about_58_in_100_unguided(rules):
    rules = replace(rules, hunt=replace(rules.hunt, guided=0))
    wins, hunts = 0, 900
    for number in range(hunts):
        box = Sandbox(rules, f"lone-{number}")
        box.emit(Start(("fps", "rpg", "puzzle")[number % 3]))
        box.emit(Hunt())
        fight_on(box)
        wins += box.player.wins
    assert wins / hunts == pytest.approx(0.58, abs=0.04)


ILLEGAL = {
    "new": [Begin("again"), Start("horror"), Use("portal"), Hunt(), Move(1), Flee(), Catch()],
    "idle": [Start("fps"), Use("rogue"), Use(""), Move(1), Flee(), Catch(), Skip()],
    "battle": [Start("fps"), Use("peggle"), Hunt(), Move(0), Move(5), Move(-1), Catch(), Skip()],
    "won": [Start("fps"), Use("rogue"), Hunt(), Move(1), Flee()],
}


@pytest.mark.parametrize(
    ("moment", "command"), [(key, each) for key, some in ILLEGAL.items() for each in some], ids=str
)
def test_an_illegal_action_is_refused_and_changes_nothing(box, moment, command):
    box.give("peggle", 3)
    if moment == "new":
        box = Sandbox(box.rules, "tests")
    elif moment == "battle":
        box.emit(Hunt())
    elif moment == "won":
        box.beat("rogue", 3)
    before = [dict(box.save.rows(table)) for table in TABLES]
    with pytest.raises(Refusal, match=r"\.$"):
        box.emit(command)
    assert [box.save.rows(table) for table in TABLES] == before
