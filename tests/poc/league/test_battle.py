import pytest
from msgspec.structs import replace

from app.content.rulesets import league_ruleset
from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.combat.facts import Strike
from app.poc.league import battle as battles
from app.poc.league.battle import choices, replay, take_turn
from app.poc.league.bots import BOTS, reply
from app.poc.league.effects.base import Affected
from app.poc.league.facts import Switched, Used
from app.poc.league.moves import every_move, moveset
from app.poc.league.team import lowered
from app.poc.model.cards import Fighter, Stats
from app.poc.model.league import SWITCH, WAIT, fresh_team
from app.poc.model.stats import combatant
from app.poc.modes.expedition.chances import catch_chance
from app.poc.simulation.league_balance import random_teams

RULES = league_ruleset("league-1")


def begin(seed, you, foe):
    return battles.begin(RULES, seed, fresh_team(you), fresh_team(foe))[0]


def random_battle(seed):
    return battles.begin(RULES, seed, *random_teams(RULES, seed))[0]


def having(wanted, **stats):
    """A level 25 fighter with such a move, and that move's number."""
    for card in RULES.dex.values():
        for number, move in enumerate(every_move(RULES, card), 1):
            if wanted(move):
                side = combatant(RULES, Fighter(card, 25))
                return replace(side, stats=replace(side.stats, **stats)), number
    raise AssertionError("no card has such a move")


def status(kind):
    return having(lambda move: move.role == "status" and move.effect.kind == kind, hp=1000)


def plain(**stats):
    return having(lambda move: move.power and not move.cooldown and not move.priority, **stats)[0]


def with_hp(team, hp):
    return replace(team, conditions=(replace(team.condition, hp=hp), *team.conditions[1:]))


def actors(facts):
    return [
        f.by if isinstance(f, Strike) else f.side
        for f in facts
        if isinstance(f, Strike | Used | Switched)
    ]


def test_every_card_has_two_attacks_a_named_signature_and_a_status_move():
    assert set(RULES.named) == set(RULES.dex)
    assert len({name for name, _, _ in RULES.named.values()}) == 150
    forged = replace(RULES.dex["doom"], id="forged-1", seed="other", emblem="lighthouse")
    assert every_move(RULES, forged)[2].name.startswith("Lighthouse ")
    for card in (*RULES.dex.values(), forged):
        light, heavy, signature, stance = every_move(RULES, card)
        assert light.genre == heavy.genre == card.genre
        assert light.cooldown == stance.power == 0 < min(heavy.cooldown, signature.cooldown)
        assert len({light.name, heavy.name, signature.name, stance.name}) == 4


def test_switches_then_priority_then_speed_order_a_turn():
    slow, fast = plain(spd=10), plain(spd=200)
    quick, number = having(lambda move: move.power and move.priority, spd=1)
    assert actors(take_turn(RULES, begin("s", [slow], [fast]), 1, 1)[1]) == ["foe", "you"]
    assert actors(take_turn(RULES, begin("s", [quick], [fast]), number, 1)[1]) == ["you", "foe"]
    after, facts = take_turn(RULES, begin("s", [slow, quick], [fast]), SWITCH + 1, 1)
    assert actors(facts) == ["you", "foe"]
    assert after.you.conditions[0].hp == slow.stats.hp


def test_a_strong_move_cools_down_for_exactly_its_turns():
    side = plain(hp=9000)
    battle, _ = take_turn(RULES, begin("s", [side], [side]), 3, 1)
    for _ in range(moveset(RULES, side)[2].cooldown):
        with pytest.raises(Refusal, match="cooling down"):
            take_turn(RULES, battle, 3, 1)
        battle, _ = take_turn(RULES, battle, 1, 1)
    assert 3 in choices(battle.you, battle.foe)


def test_a_boost_raises_damage_and_ends_on_a_switch():
    side, number = having(
        lambda move: not move.power and move.effect.kind == "boost" and move.effect.stat == "atk",
        hp=1000,
    )
    boosted, _ = take_turn(RULES, begin("s", [side, plain()], [plain(hp=1000)]), number, 1)
    unboosted = replace(boosted, you=begin("s", [side], [side]).you)
    left = [take_turn(RULES, each, 3, 1)[0].foe.condition.hp for each in (boosted, unboosted)]
    assert left[0] < left[1]
    assert take_turn(RULES, boosted, SWITCH + 1, 1)[0].you.conditions[0].stages == Stats()


def test_a_burn_ticks_for_its_turns():
    side, number = status("burn")
    effect, battle = moveset(RULES, side)[3].effect, begin("s", [side], [plain(hp=2000)])
    facts = [
        f
        for _, told in replay(RULES, replace(battle, turns=((number, 1), *[(1, 1)] * 7)))
        for f in told
    ]
    burns = [f.amount for f in facts if isinstance(f, Affected) and f.kind == "burning"]
    assert burns == [20 * effect.amount] * effect.turns


def test_a_guard_softens_a_blow_and_a_heal_stops_at_full():
    (guard, number), foe = status("guard"), plain()
    start = begin("s", [guard], [foe])
    guarded = take_turn(RULES, start, number, 1)[0].you.condition.hp
    assert 1000 > guarded > take_turn(RULES, start, 1, 1)[0].you.condition.hp
    healer, number = status("heal")
    battle = begin("s", [replace(healer, stats=replace(healer.stats, spd=999))], [foe])
    facts = take_turn(RULES, replace(battle, you=with_hp(battle.you, 990)), number, 1)[1]
    assert (facts[1].amount, facts[1].hp) == (10, 1000)


def test_a_fainted_fighter_is_replaced_for_free():
    battle = begin("s", [plain(), plain()], [plain()])
    battle = replace(battle, you=with_hp(battle.you, 0))
    assert (choices(battle.you, battle.foe), choices(battle.foe, battle.you)) == (
        [SWITCH + 1],
        [WAIT],
    )
    with pytest.raises(Refusal, match="has fainted"):
        take_turn(RULES, battle, 1, WAIT)
    after, _ = take_turn(RULES, battle, SWITCH + 1, WAIT)
    assert (after.round, after.you.condition.hp) == (0, plain().stats.hp)


@pytest.mark.parametrize("choice", [WAIT, -1, SWITCH, SWITCH + 1, 99])
def test_an_illegal_choice_is_refused(choice):
    with pytest.raises(Refusal):
        take_turn(RULES, begin("s", [plain()], [plain()]), choice, 1)


def test_even_two_stallers_finish_with_one_winner():
    for seed in map(str, range(60)):
        battle, rolls = random_battle(seed), Stream(seed, "stall")
        while not battle.result:
            sides = (battle.you, battle.foe), (battle.foe, battle.you)
            battle, _ = take_turn(
                RULES, battle, *(rolls.pick(choices(*each)[-2:]) for each in sides)
            )
            assert battle.round < 60
        assert battle.you.standing != battle.foe.standing


def test_no_mind_is_shown_the_seed(monkeypatch):
    seen = []
    monkeypatch.setitem(BOTS, "lookahead", lambda rules, battle, whims: seen.append(battle.seed))
    reply(RULES, random_battle("secret"), "lookahead")
    assert seen == [""]


def test_a_cup_lowers_level_stage_and_training_but_never_raises_them():
    card = RULES.dex["portal"]
    assert lowered(RULES, Fighter(card, 50, 0, 3, Stats(10, 2, 0, 4)), 10) == Fighter(
        card, 10, 0, 1, Stats(3, 2, 0, 3)
    )
    assert lowered(RULES, Fighter(card, 4), 10) == Fighter(card, 4)


def test_catch_chance_by_worked_example():
    side = combatant(RULES, Fighter(RULES.dex["doom"], 10))
    wild = begin("s", [side], [replace(side, stats=Stats(200, 1, 1, 1))]).foe
    sleeve, steel = RULES.league.case("sleeve"), RULES.league.case("steel")
    assert catch_chance(RULES, wild, sleeve) == 8  # 32 × 25%
    assert catch_chance(RULES, with_hp(wild, 100), steel) == 48  # 32 × 62.5% × 2.4
