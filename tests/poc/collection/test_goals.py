import pytest

from app.content.rulesets import league
from app.core.errors import Refusal
from app.poc.classic.catching import Catch
from app.poc.collection.goals import ClaimGoals, next_up, unclaimed
from app.poc.collection.tallies import reach
from app.poc.modes.playthrough.content import content_of


def set_tallies(box, **values):
    for name, value in values.items():
        box._rig(lambda draft, name=name, value=value: reach(draft, name, value))


def sentences(goals):
    return [each.sentence() for each in goals]


def test_a_new_player_has_three_goals_and_nothing_to_claim(box):
    assert sentences(next_up(box.rules, box.save)) == [
        "Collect 2 famous games for your dex",
        "Win 1 battle",
        "Forge a card of your own",
    ]
    with pytest.raises(Refusal, match="No goal"):
        box.emit(ClaimGoals())


def test_reached_goals_give_way_at_once_and_pay_once(box):
    box.beat("doom", 3)
    box.emit(Catch())
    assert sentences(next_up(box.rules, box.save))[:2] == [
        "Collect 4 famous games for your dex",
        "Train a stat to rank 1",
    ]
    gold, due = box.player.gold, sum(each.gold for each in unclaimed(box.rules, box.save))
    box.emit(ClaimGoals())
    assert box.player.gold - gold == due >= 35
    with pytest.raises(Refusal):
        box.emit(ClaimGoals())


def test_a_goal_reached_out_of_order_is_paid(box):
    set_tallies(box, trophies=3)
    assert sentences(unclaimed(box.rules, box.save)) == ["Win 1 cup", "Win 3 cups"]


def test_a_goal_that_needs_a_friend_does_not_block_its_path_for_ever(box):
    set_tallies(box, forged=1, playthroughs=1, gauntlet=1, trophies=1, **{"arcade-cards": 1})
    assert next_up(box.rules, box.save)[2].tally == "challenges-won"
    box.grow("portal", level=14)
    assert next_up(box.rules, box.save)[2].tally == "imports"


def test_a_stage_that_most_ratings_forbid_does_not_block_its_path_for_ever(box):
    set_tallies(box, won=1, rank=10, chain=15, stage=3, level=42, **{"genres-won": 6})
    assert next_up(box.rules, box.save)[1].sentence() == "Evolve a game to stage 4"
    box.grow("portal", level=44)
    assert next_up(box.rules, box.save)[1].tally == "level"


def test_a_player_who_has_done_everything_still_has_three_goals(box):
    set_tallies(box, **dict.fromkeys(box.rules.goals.deeds, 1000))
    box.emit(ClaimGoals())
    ahead = next_up(box.rules, box.save)
    assert [(each.tally, each.target) for each in ahead] == [
        ("cased", 1002),
        ("won", 1025),
        ("playthroughs-won", 1001),
    ]
    set_tallies(box, won=1060)
    assert [each.target for each in unclaimed(box.rules, box.save)] == [1025, 1050]


def test_every_deed_is_counted_and_asked_for_in_rising_steps_that_can_be_reached(rules):
    content = content_of(league())
    most = {
        **dict.fromkeys(("dex", "ribbons"), len(rules.dex)),
        "level": rules.levels.top,
        "rank": rules.growth.top_rank,
        "unlocks": len(content.unlocks),
        "plus-opened": len(content.plus),
    }
    steps = [step for path in rules.goals.paths for step in path.steps]
    assert set(rules.goals.deeds) == {name for name, _, _ in steps} <= rules.tallies
    for deed in rules.goals.deeds:
        targets = [target for name, target, _ in steps if name == deed]
        assert targets == sorted(set(targets))
        assert targets[-1] <= most.get(deed, targets[-1])
