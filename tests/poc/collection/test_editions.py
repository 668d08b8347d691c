"""A Collector's Edition is rare, cannot be rolled again, and changes nothing but the finish."""

from collections import Counter

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from app.content.rulesets import league, league_ruleset, ruleset
from app.poc.classic.catching import Catch, Skip
from app.poc.classic.commands import Flee
from app.poc.collection.facts import EditionGained
from app.poc.collection.library import Start, Use
from app.poc.collection.tallies import tally
from app.poc.league.commands import Forfeit
from app.poc.model.engine import apply
from app.poc.model.facts import narrate
from app.poc.model.tables import LIBRARY, Offer
from app.poc.modes.expedition.commands import SetOut
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.playthrough.commands import StartRun
from app.poc.modes.playthrough.progress import required_run
from app.poc.simulation.sandbox import Sandbox


def hunts(rules, count):
    box = Sandbox(rules, "tests")
    box.emit(Start("puzzle"))
    for _ in range(count):
        yield box.emit(Hunt()).facts[-1]
        box.emit(Flee())


def catch(box, card_id, level=3, *, edition):
    box.set(offer=Offer(replace(box.rules.dex[card_id], edition=edition), level))
    return box.emit(Catch()).facts


def test_about_one_hunt_in_64_is_one_and_no_other_roll_changes(rules):
    without = replace(rules, hunt=replace(rules.hunt, edition_odds=None))
    found = 0
    for began, plain in zip(hunts(rules, 3200), hunts(without, 3200), strict=True):
        card = began.foe.card
        found += card.edition
        assert replace(began, foe=replace(began.foe, card=replace(card, edition=False))) == plain
        assert ("Collector's Edition" in narrate(began)) == card.edition
    assert 30 <= found <= 70


def test_release_1_has_none_and_logs_no_word_of_them():
    for began in hunts(ruleset("classic-1"), 400):
        assert "edition" not in to_builtins(began.foe.card)


def test_switching_fighter_does_not_roll_it_again(box, rules):
    number = next(n for n, began in enumerate(hunts(rules, 999)) if began.foe.card.edition)
    box.give("rogue", 9)
    box.set(hunts=number)
    box.emit(Use("rogue"))
    box.emit(Hunt())
    assert box.player.encounter.battle.foe.card.edition


def test_a_new_game_joins_with_its_finish(box):
    assert EditionGained("rogue", "Rogue") in catch(box, "rogue", edition=True)
    assert box.save.fighter("rogue").card.edition
    assert (tally(box.save, "editions"), tally(box.save, "dex")) == (1, 2)


def test_an_owned_copy_gains_the_finish_once_and_keeps_all_else(box):
    box.grow("portal", level=12, stage=2, xp=7)
    before = box.save.fighter("portal")
    for edition, told in ((True, True), (False, False), (True, False)):
        facts = catch(box, "portal", edition=edition)
        assert (EditionGained("portal", "Portal") in facts) == told
        assert box.save.fighter("portal") == replace(
            before, card=replace(before.card, edition=True)
        )
        assert tally(box.save, "editions") == 1


def test_one_that_is_skipped_is_not_counted(box):
    box.set(offer=Offer(replace(box.rules.dex["portal"], edition=True), 3))
    box.emit(Skip())
    assert (box.save.fighter("portal").card.edition, tally(box.save, "editions")) == (False, 0)


def test_it_keeps_its_finish_in_a_playthrough_but_not_in_the_setup_that_is_shared(box):
    catch(box, "portal", edition=True)
    box.save.commit(apply(league(), box.save, box.did, StartRun(("portal",))).changes)
    run = required_run(box.save)
    assert run.party.members[0].card.edition
    assert "edition" not in str(to_builtins(run.setup))


def expeditions(box, name, count=400):
    box.rules = league_ruleset(name)
    for _ in range(count):
        box.emit(SetOut())
        yield box.player.match.battle.foe.fighter.card
        box.emit(Forfeit())


@pytest.mark.parametrize(("name", "least", "most"), [("league-1", 10, 30), ("league-2", 70, 90)])
def test_expeditions_favour_games_not_owned_at_the_same_rarity_odds(box, name, least, most):
    for cards in box.rules.dex_by_rarity.values():
        for card in cards[len(cards) // 5 :]:
            if card.id != "portal":
                box.give(card.id, 3)
    met = list(expeditions(box, name))
    new = sum(not box.save.get(LIBRARY, card.id) for card in met)
    assert least < 100 * new / len(met) < most
    twin = Sandbox(box.rules, "tests")
    twin.emit(Start("puzzle"))
    rarities = Counter(card.rarity for card in expeditions(twin, "league-1"))
    assert Counter(card.rarity for card in met) == rarities
    assert any(card.edition for card in met) == (name == "league-2")
