from collections import Counter

import pytest
from msgspec.structs import replace

from app.content.rulesets import league
from app.core.rng import Stream
from app.poc.league import battle as battles
from app.poc.league.quirks import quirk_of
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.offers import POWER_UPS, Deal
from app.poc.modes.playthrough.outcomes import GainPerk
from app.poc.modes.playthrough.setup import first_party, lent
from app.poc.modes.playthrough.tables import Setup
from app.poc.simulation.league_balance import fight, team_at
from app.poc.text.playthrough import offer_lines, passive_words
from tests.poc.league.sentences import check_firings, spying

RULES = league()
CONTENT, DEX = content_of(RULES), list(RULES.dex.values())


def check_sentence(passive, make_team, monkeypatch):
    firings, seen = [], set()
    monkeypatch.setattr(battles, "Turn", spying(firings))
    for number in range(200):
        cards = Stream(passive.name, number).shuffled(DEX)
        teams = make_team(cards[:3]), team_at(RULES, cards[3:6], 25)
        firings.clear()
        fight(RULES, str(number), teams, ("random", "random" if number % 2 else "greedy"))
        seen |= check_firings(RULES, passive, firings)
        if seen == {(rule, effect) for rule in passive.rules for effect in rule.do}:
            return
    raise AssertionError(f"some of “{passive_words(RULES, passive)}” never happened")


@pytest.mark.parametrize("key", [key for key, each in RULES.perks.items() if each.rules])
def test_a_perk_does_what_its_sentence_says(key, monkeypatch):
    def holding(cards):
        return replace(team_at(RULES, cards, 25), perks=(key,))

    check_sentence(RULES.perks[key], holding, monkeypatch)


@pytest.mark.parametrize("key", CONTENT.bosses)
def test_a_boss_does_what_its_sentence_says(key, monkeypatch):
    boss = CONTENT.boss_card(key)
    check_sentence(quirk_of(RULES, boss), lambda _: team_at(RULES, [boss], 40), monkeypatch)


def test_there_is_enough_to_find_before_anything_is_unlocked():
    assert sum(each.tier in POWER_UPS and not each.pack for each in RULES.perks.values()) >= 60
    assert sum(not each.pack for each in CONTENT.events.values()) >= 24
    assert Counter(each.era for each in CONTENT.bosses.values()) == {
        era.id: 3 for era in CONTENT.eras
    }
    assert len(set(CONTENT.plus)) == 10


def test_every_perk_has_a_name_of_its_own_and_says_what_it_does():
    assert len({each.name for each in RULES.perks.values()}) == len(RULES.perks)
    assert [key for key, each in RULES.perks.items() if not passive_words(RULES, each)] == []


def test_every_pack_holds_something_and_can_be_bought():
    packs = {each.pack for each in (*RULES.perks.values(), *CONTENT.events.values())} - {""}
    assert packs == {key for key, each in CONTENT.unlocks.items() if each.kind == "pack"}


@pytest.mark.parametrize("key", CONTENT.events)
def test_an_event_has_a_real_choice_and_a_way_out_for_the_penniless(key):
    setup = Setup("SEED", lent([RULES.dex["portal"]]))
    bare = replace(first_party(RULES, setup), coins=0)
    laden = GainPerk("dead-pixel").apply(GainPerk("firewall").apply(bare))
    options = CONTENT.events[key].options
    assert any(not each.price for each in Deal(RULES, setup, bare, "here").offers(options))
    offers = Deal(RULES, setup, laden, "here").offers(options)
    assert len({tuple(offer_lines(RULES, each)) for each in offers}) == len(options) >= 2
