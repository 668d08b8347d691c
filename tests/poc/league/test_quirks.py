from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from app import assets
from app.content.lexicons import lexicon
from app.content.rulesets import league
from app.core.errors import Refusal
from app.core.rng import Stream
from app.forge.card import forge
from app.poc.combat.facts import Strike
from app.poc.league import battle as battles
from app.poc.league.battle import begin, take_turn, threat
from app.poc.league.bots import reply
from app.poc.league.effects.base import read_effect
from app.poc.league.effects.passive import FAMILIES, Passive, Rule
from app.poc.league.moves import moveset
from app.poc.league.quirks import quirk_of
from app.poc.model.cards import Manifest
from app.poc.model.league import SWITCH, Status, fresh_team
from app.poc.model.minting import mint
from app.poc.simulation.league_balance import fight, shape_of, team_at
from app.poc.text.league_moves import quirk_words
from tests.poc.league.sentences import check_firings, spying

RULES = league()
DEX = list(RULES.dex.values())


def stranger(emblem="", seed="seed"):
    return mint(RULES, Manifest(seed, "Stranger", "rpg", emblem=emblem), "rare", "forged", seed)


CARDS = {
    **RULES.dex,
    **RULES.arcade_cards,
    **{key: stranger(emblems.split()[0]) for key, emblems in RULES.quirks.emblems.items()},
}


def with_quirks(**rules_by_card):
    quirks = {
        card: msgspec.convert(
            {"name": card, "family": "ramp", "rules": rules}, Passive, dec_hook=read_effect
        )
        for card, rules in rules_by_card.items()
    }
    return replace(RULES, quirks=replace(RULES.quirks, cards=quirks))


def team(*ids, rules=RULES):
    return team_at(rules, (rules.dex[each] for each in ids), 25)


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_a_quirk_does_what_its_sentence_says(card, monkeypatch):
    quirk, firings, seen = quirk_of(RULES, card), [], set()
    monkeypatch.setattr(battles, "Turn", spying(firings))
    every = {(rule, effect) for rule in quirk.rules for effect in rule.do}
    for number in range(400):
        rolls = Stream(card.id, number)
        others = rolls.shuffled([each for each in DEX if each != card])
        teams = (
            team_at(RULES, rolls.shuffled([card, *others[:2]]), 25),
            team_at(RULES, others[2:5], 25),
        )
        firings.clear()
        fight(RULES, str(number), teams, ("random", "random" if number % 2 else "greedy"))
        seen |= check_firings(RULES, quirk, firings)
        if seen == every and number >= 3:
            return
    raise AssertionError(f"some of “{quirk_words(RULES, quirk)}” never happened")


@pytest.mark.parametrize("family", FAMILIES)
def test_a_bond_does_what_its_sentence_says_for_three_of_a_family_only(family, monkeypatch):
    bond, firings, seen = RULES.quirks.bonds[family], [], set()
    monkeypatch.setattr(battles, "Turn", spying(firings))
    kin = [each for each in DEX if quirk_of(RULES, each).family == family]
    others = [each for each in DEX if each not in kin]
    for number in range(12):
        ours = Stream(family, number).shuffled(kin)
        teams = team_at(RULES, ours[:3], 25), team_at(RULES, [*ours[3:5], others[number]], 25)
        firings.clear()
        fight(RULES, str(number), teams, ("random", "greedy"))
        seen |= check_firings(RULES, bond, firings)
        assert all(each.owner[0] == "you" for each in firings if each.slot.passive is bond)
    assert seen == {(rule, effect) for rule in bond.rules for effect in rule.do}


def test_the_dex_has_150_names_and_at_least_110_different_rules():
    quirks = [quirk_of(RULES, card) for card in DEX]
    assert len({each.name for each in quirks}) == 150
    assert len({shape_of(each) for each in quirks}) >= 110


def test_every_legendary_has_a_mechanic_that_no_other_card_has():
    def parts(card):
        rules = quirk_of(RULES, card).rules
        effects = [each for rule in rules for each in rule.do]
        return {
            *(name for rule in rules for name in rule.conditions),
            *(each.kind for each in effects),
            *(getattr(each, field, None) for each in effects for field in ("per", "who")),
        }

    used = Counter(part for card in CARDS.values() for part in parts(card))
    legends = RULES.dex_by_rarity["legendary"]
    assert [card.id for card in legends if not any(used[part] == 1 for part in parts(card))] == []


def test_a_forged_card_follows_its_words_and_any_other_draws_by_seed():
    forged = forge(RULES, lexicon(1), "did:key:me", "a cactus who only wants a hug")
    assert quirk_of(RULES, forged).name == "Prickly"
    drawn = {quirk_of(RULES, stranger("gamepad", str(n))).name for n in range(500)}
    assert drawn == {each.name for each in RULES.quirks.stock.values()}


def test_every_emblem_that_picks_a_quirk_is_real_and_picks_one():
    listed = [each for emblems in RULES.quirks.emblems.values() for each in emblems.split()]
    assert len(listed) == len(set(listed))
    assert set(listed) <= set(assets.read_json("look/emblems.json"))


def test_line_clear_by_worked_example():
    rules = with_quirks(
        tetris=[{"when": "attack", "every": 3, "do": [{"kind": "amplify", "amount": 100}]}]
    )

    def dealt(rules):
        sides = (team(each).members[0] for each in ("tetris", "myst"))
        hardy = (fresh_team([replace(each, stats=replace(each.stats, hp=9000))]) for each in sides)
        battle, _ = begin(rules, "seed", *hardy)
        for _ in range(6):
            battle, facts = take_turn(rules, battle, 1, 1)
            yield next(
                each.damage for each in facts if isinstance(each, Strike) and each.by == "you"
            )

    pairs = zip(dealt(rules), dealt(with_quirks()), strict=True)
    assert [quirky / plain for quirky, plain in pairs] == [1, 1, 2, 1, 1, 2]


def test_quirks_that_set_each_other_off_always_end():
    chase = [
        {"when": "meet", "do": [{"kind": "force-out"}]},
        {"when": "enter", "do": [{"kind": "retreat"}]},
        {"when": "turn_end", "do": [{"kind": "heal", "amount": 100, "who": "team"}]},
        {
            "when": "faint",
            "limit": 3,
            "do": [{"kind": "revive", "amount": 100}, {"kind": "finish"}],
        },
    ]
    ids = "doom", "myst", "fez", "braid", "rogue", "worms"
    rules = with_quirks(**dict.fromkeys(ids, chase))
    for seed in "abcde":
        ended = fight(rules, seed, (team(*ids[:3]), team(*ids[3:])), ("random", "greedy")).ended
        assert ended.you.standing != ended.foe.standing
        assert ended.round < 80


@pytest.mark.parametrize(
    ("rule", "why"),
    [
        ({"when": "sneeze", "do": []}, "no trigger"),
        ({"when": "hit", "if": {"raining": 1}, "do": []}, "no condition"),
        ({"when": "faint", "do": [{"kind": "revive", "amount": 1}]}, "needs a limit"),
    ],
)
def test_a_bad_rule_fails_at_load(rule, why):
    with pytest.raises(msgspec.ValidationError, match=why):
        msgspec.convert(rule, Rule, dec_hook=read_effect)


def test_the_look_ahead_bot_sees_a_quirk_that_it_was_never_told_of():
    prickly = with_quirks(
        myst=[{"when": "hurt", "if": {"heavy": 1}, "do": [{"kind": "chip", "amount": 90}]}]
    )
    picks = {
        rules: {
            reply(
                rules, begin(rules, str(seed), team("myst"), team("dragon-quest"))[0], "lookahead"
            )
            for seed in range(8)
        }
        for rules in (with_quirks(), prickly)
    }
    plain, wary = picks.values()
    assert plain & {2, 3}
    assert not wary & {2, 3}


def test_statuses_do_what_their_labels_say():
    def after(kind, amount=0, turns=0, choice=1, place=0):
        rules, you = with_quirks(), team("dragon-quest", "myst")
        conditions = list(you.conditions)
        statuses = (Status(kind, amount, turns),) if kind else ()
        conditions[place] = replace(conditions[place], statuses=statuses)
        battle, _ = begin(
            rules, "seed", replace(you, conditions=tuple(conditions)), team("chrono-trigger")
        )
        battle, facts = take_turn(rules, battle, choice, 1)
        full = battle.you.fighter.stats.hp, battle.foe.fighter.stats.hp
        return full[0] - battle.you.condition.hp, full[1] - battle.foe.condition.hp, facts

    taken, dealt, _ = after("")
    hp, other_hp = (each.stats.hp for each in team("dragon-quest", "myst").members)
    assert after("shield", 10)[0] == taken - 10
    assert after("expose", 100, 2)[0] == 2 * taken
    assert after("guard", 100, 1)[0] == 0
    assert after("charge", 100)[1] == 2 * dealt
    assert after("stun")[1] == after("daze", 100, 1)[1] == 0
    assert after("regen", 10, 2)[0] == taken - hp // 10
    assert after("infect", 10)[0] == after("bomb", 10, 1)[0] == taken + hp // 10
    assert after("bomb", 10, 2)[0] == taken
    assert (
        after("mine", 10, 0, SWITCH + 1, 1)[0] == after("", choice=SWITCH + 1)[0] + other_hp // 10
    )
    assert (after("")[2][0].by, after("haste")[2][0].by) == ("foe", "you")
    with pytest.raises(Refusal, match="trapped"):
        after("trap", 0, 2, SWITCH + 1)


def test_the_threat_shown_is_the_range_of_the_foes_hardest_ready_hit():
    dealt = []
    for seed in range(60):
        battle, _ = begin(RULES, str(seed), team("sokoban"), team("secret-of-mana"))
        move, least, most = threat(RULES, battle, 0)
        number = moveset(RULES, battle.foe.fighter).index(move) + 1
        after, facts = take_turn(RULES, battle, 1, number)
        hit = next(each for each in facts if isinstance(each, Strike) and each.by == "foe")
        dealt += [hit.damage] * (hit.damage > 0 and not hit.crit)
    assert least <= min(dealt) < least + 5
    assert most - 5 < max(dealt) <= most
    assert threat(RULES, after, 0).move != move
