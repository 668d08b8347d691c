from datetime import date

import pytest
from msgspec.structs import replace

from app.content.rulesets import league
from app.core.errors import Refusal
from app.poc.league.moves import moveset
from app.poc.modes.playthrough import run as runs
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.maps import map_of
from app.poc.modes.playthrough.outcomes import (
    Coins,
    GainPerk,
    Heal,
    Hurt,
    Offer,
    Recruit,
    Revive,
    UpgradeMove,
)
from app.poc.modes.playthrough.party import FULL, as_team, fighter_of
from app.poc.modes.playthrough.setup import daily_setup, lent
from app.poc.modes.playthrough.tables import Setup
from app.poc.simulation.league_balance import fight
from app.poc.simulation.playthrough_bots import Masher, Planner
from app.poc.simulation.playthrough_study import play_out
from app.poc.text.playthrough import result_text
from tests.support import COMMONS, winning_run

RULES = league()
CONTENT = content_of(RULES)
STOPS = [stop for stops in map_of(RULES, Setup("SEED", ())) for stop in stops]


def begun(*perks, ids=COMMONS, health=None, **party):
    run = runs.begin(RULES, Setup("SEED", lent(RULES.dex[each] for each in ids)))
    members = run.party.members
    if health:
        members = tuple(replace(each, health=n) for each, n in zip(members, health, strict=True))
    return replace(run, party=replace(run.party, members=members, perks=perks, **party))


def arrive(run, kind):
    """At the first stop of a kind, as though the way there had been walked."""
    stop = next(each for each in STOPS if each.kind == kind)
    before = (each for each in STOPS if each.depth == stop.depth - 1 and stop.lane in each.onward)
    route = (*[0] * (stop.depth - 1), next(before).lane) if stop.depth else ()
    return runs.go(RULES, replace(run, route=route, passed=stop.depth), stop.lane)


def fought(run, bot="lookahead"):
    seed, you, foe = runs.line_up(RULES, run)
    return runs.after_fight(RULES, run, fight(RULES, seed, (you, foe), (bot, "greedy")).ended)


def health(run):
    return [each.health for each in run.party.members]


def offered(run, *outcomes, **terms):
    return replace(arrive(run, "event"), offers=(Offer(outcomes, **terms),))


def test_three_commons_can_win_and_the_steps_replay_to_the_same_run():
    run = winning_run(*COMMONS)
    assert {RULES.dex[each].rarity for each in COMMONS} == {"common"}
    assert run.passed == CONTENT.length == 21
    assert runs.replayed(RULES, run.setup, run.steps)[0] == run


def test_budget_that_is_left_over_becomes_coins():
    legend = RULES.dex_by_rarity["legendary"][0].id
    assert (begun().party.coins, begun(ids=[legend]).party.coins) == (80, 20)
    with pytest.raises(Refusal, match="costs 6 points, and the budget is 5"):
        begun(ids=[legend, COMMONS[0]])


def test_damage_carries_over_and_the_fallen_stay_down():
    run = fought(arrive(begun(health=(0, 600, FULL)), "wild"))
    assert run.phase == "draft"
    assert health(run)[0] == 0
    assert as_team(RULES, run.party, 0).lead != 0
    assert run.party.level == CONTENT.start.level + 1


def test_a_wipe_ends_the_run():
    run = fought(arrive(begun(health=(1, 0, 0)), "boss"))
    assert (run.phase, health(run), run.passed) == ("lost", [0, 0, 0], 6)
    with pytest.raises(Refusal, match="is over"):
        runs.go(RULES, run, 0)


@pytest.mark.parametrize(
    ("outcome", "after"),
    [(Heal(30), [0, 400, FULL]), (Revive(30), [300, 100, 900]), (Hurt(30), [0, 1, 600])],
)
def test_only_reviving_raises_the_fallen_and_no_event_knocks_anyone_out(outcome, after):
    assert health(runs.take(RULES, offered(begun(health=(0, 100, 900)), outcome), 0)) == after


def test_a_full_party_must_make_room_for_a_recruit():
    run = offered(begun(), Recruit(card=RULES.dex["tetris"]))
    for replacing in (None, 3, -1):
        with pytest.raises(Refusal, match="party is full"):
            runs.take(RULES, run, 0, replacing)
    run = runs.take(RULES, run, 0, 1)
    assert [each.card.id for each in run.party.members] == [COMMONS[0], "tetris", COMMONS[2]]
    assert run.keepsakes[0].id == "tetris"


def test_a_drafted_recruit_is_hurt_only_if_the_party_is_full():
    drafts = (fought(arrive(begun(ids=COMMONS[:size], level=50), "wild")) for size in (2, 3))
    assert [health(runs.take(RULES, each, 1, 2))[2] for each in drafts] == [FULL, 400]


def test_an_upgrade_changes_only_its_move():
    run = offered(begun(), UpgradeMove(RULES.dex[COMMONS[0]], 2, "heavy"))
    before, after = (
        [move.power for move in moveset(RULES, fighter_of(RULES, party, party.members[0]))]
        for party in (run.party, runs.take(RULES, run, 0).party)
    )
    assert after == [before[0], before[1] * 140 // 100, *before[2:]]


def test_a_shop_sells_each_thing_once_and_refuses_a_price_too_high():
    run = arrive(begun(coins=60), "shop")
    after = runs.take(RULES, run, 0)
    assert (after.phase, after.party.coins, after.offers[1:]) == ("shop", 5, run.offers[1:])
    with pytest.raises(Refusal, match="has been sold"):
        runs.take(RULES, after, 0)
    with pytest.raises(Refusal, match="costs 55 coins, and you have 5"):
        runs.take(RULES, after, 1)


def test_an_event_must_be_answered():
    with pytest.raises(Refusal, match="Make your choice"):
        runs.leave(RULES, arrive(begun(), "event"))


def test_a_gamble_has_one_result_however_often_it_is_tried():
    gambles = [
        offered(begun(coins=0), Coins(1), chance=chance, otherwise=(Coins(2),))
        for chance in (0, 50, 50, 100)
    ]
    lost, one, other, won = (runs.take(RULES, each, 0).party.coins for each in gambles)
    assert (lost, won) == (2, 1)
    assert one == other


def test_unrelated_choices_move_no_later_offer_or_roll():
    start = begun(coins=500)
    shop = arrive(start, "shop")
    one = runs.take(RULES, runs.take(RULES, shop, 0), 1)
    other = runs.take(RULES, runs.take(RULES, shop, 1), 0)
    richer = replace(start, party=replace(one.party, coins=1, level=16))
    later = [replace(start, party=each.party) for each in (one, other, richer)]
    assert len({arrive(each, "save").offers for each in later}) == 1
    drafts = [fought(arrive(each, "wild")) for each in later]
    assert len({each.offers for each in drafts}) == 1
    assert len(drafts[0].offers) == 3


def test_nothing_held_or_locked_is_offered():
    commons = [key for key, each in RULES.perks.items() if each.tier == "common" and not each.pack]
    offers = arrive(begun(*commons[1:]), "shop").offers
    perks = [each.do[0].perk for each in offers if isinstance(each.do[0], GainPerk)]
    assert [key for key in perks if RULES.perks[key].tier == "common"] == commons[:1]


def test_perks_that_work_between_fights():
    def won(*perks):
        return fought(arrive(begun(*perks, health=(0, 500, 500), coins=0, level=50), "rival"))

    plain = won()
    assert won("coin-magnet").party.coins == plain.party.coins * 160 // 100
    assert won("double-xp").party.level == plain.party.level + 1
    assert health(won("autosave"))[0] == 300
    assert health(won("memory-card"))[2] == health(plain)[2] + 70
    assert len(won("demo-disc").offers) == 4
    assert arrive(begun("loyalty-card"), "shop").offers[0].price == 35
    assert arrive(begun("save-scummer"), "save").offers[0].do[0] == Heal(90)
    warping = replace(begun("warp-zone"), route=(0,))
    assert runs.next_stops(RULES, warping) == map_of(RULES, warping.setup)[1]


def test_a_boon_lasts_one_fight_and_an_extra_life_until_it_is_needed():
    easy = fought(arrive(begun("sugar-rush", "extra-life", level=40), "wild"))
    assert easy.party.perks == ("extra-life",)
    assert fought(arrive(begun("extra-life", level=1), "boss")).party.perks == ()


def test_evolutions_count_one_more_in_each_era():
    party = begun().party
    member = replace(party.members[0], stage=4)
    assert [fighter_of(RULES, replace(party, era=n), member).stage for n in range(3)] == [2, 3, 4]


def test_the_planner_sees_no_roll():
    run = arrive(begun(), "event")
    gamble = Offer((GainPerk("firewall"),), chance=50, otherwise=(Hurt(30),))
    luck, steps = set(), set()
    for lane in range(len(map_of(RULES, run.setup)[1])):
        here = replace(run, route=(0, lane), offers=(gamble, Offer((Coins(30),))))
        luck.add(runs.is_lucky(here, gamble))
        steps.add(Planner(RULES).step(here))
    assert (luck, len(steps)) == ({True, False}, 1)


def test_a_dailys_text_names_nothing_on_its_map():
    run = play_out(Masher(RULES), runs.begin(RULES, daily_setup(RULES, date(2027, 1, 1))))
    title, *rows, total = result_text(RULES, run).splitlines()
    assert title == "Gamr · Daily Playthrough 2027-01-01"
    assert "".join(rows) == "🟩" * run.passed + "💀"
    assert total == f"Score {runs.score(RULES, run):,} · stops {run.passed}"
