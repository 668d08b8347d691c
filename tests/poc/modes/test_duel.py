import pytest

from app.content.rulesets import league
from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.league.battle import choices, take_turn
from app.poc.league.facts import Switched
from app.poc.league.sides import turned
from app.poc.model.card_sources import BuiltIn, SharedFighter
from app.poc.model.cards import Stats
from app.poc.model.league import SWITCH
from app.poc.modes.duel import battle
from app.poc.modes.duel.battle import evened, opening, turn


def team(*ids, level=20):
    return [SharedFighter(BuiltIn(each), level) for each in ids]


def random_duel(rules, number):
    rolls = Stream("duel", number)
    teams = evened(rules, [team(*rolls.shuffled(list(rules.dex))[:3]) for _ in range(2)])
    step, played = opening(rules, f"{number}", teams), []
    steps = [step]
    while not (now := step.battle).result:
        picks = rolls.pick(choices(now.you, now.foe)), rolls.pick(choices(now.foe, now.you))
        played.append((f"{number}/{len(played)}", picks))
        steps.append(step := turn(rules, now, *played[-1]))
    return teams, played, steps


def test_everyone_fights_at_the_level_of_the_lower_teams_best():
    rules = league()
    one, two, three = (card.id for card in rules.starters[:3])
    veteran = SharedFighter(BuiltIn(one), 50, 2, Stats(9, 9, 9, 9), set_bonus=10)
    teams = evened(
        rules, [[veteran, *team(two, level=2)], [*team(one, level=5), *team(three, level=3)]]
    )
    assert {(each.level, each.stage, each.set_bonus) for side in teams for each in side} == {
        (5, 1, 0)
    }
    assert max(teams[0][0].training.values()) < 9


@pytest.mark.parametrize(
    "ids", [(), ("doom", "doom"), ("doom", "myst", "tetris", "portal"), ("x",)]
)
def test_a_team_that_the_league_would_not_field_is_refused(ids):
    with pytest.raises(Refusal):
        evened(league(), [team("doom"), team(*ids)])


def test_changing_seats_and_the_coin_mirrors_the_whole_duel(monkeypatch):
    """So a seat is worth only what a fair coin gives it. Nor is there ever a draw to award."""
    rules = league()
    duels = [random_duel(rules, number) for number in range(40)]
    coin = battle._first_seat
    monkeypatch.setattr(battle, "_first_seat", lambda seed: 1 - coin(seed))
    for number, (teams, played, steps) in enumerate(duels):
        mirrored = [opening(rules, f"{number}", teams[::-1])]
        for seed, picks in played:
            mirrored.append(turn(rules, mirrored[-1].battle, seed, picks[::-1]))
        assert [each.seen_from(1) for each in mirrored] == steps
        assert steps[-1].battle.you.standing != steps[-1].battle.foe.standing


def test_either_seat_may_switch_first_though_the_engine_always_favours_one():
    rules = league()
    start = opening(rules, "start", evened(rules, [team("doom", "myst")] * 2)).battle
    both = SWITCH + 1, SWITCH + 1

    def first(facts):
        return next(fact.side for fact in facts if isinstance(fact, Switched))

    assert first(take_turn(rules, start, *both)[1]) == first(
        take_turn(rules, turned(start), *both)[1]
    )
    firsts = [first(turn(rules, start, str(seed), both).facts) for seed in range(400)]
    assert 170 < firsts.count("you") < 230
