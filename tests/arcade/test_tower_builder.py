from fractions import Fraction

import pytest

from app.arcade import IllegalMove, Outcome, Stream
from app.arcade.tower_builder import ENGINE
from app.arcade.tower_builder.physics import Block
from app.arcade.tower_builder.rules import Site
from tests.support import trials

SEEDS = [str(number) for number in range(trials(1000))]


def site(*blocks, target=20):
    """Each block is (width, height, weight, strength)."""
    return Site(tuple(Block(f"B{n}", *each) for n, each in enumerate(blocks, 1)), target)


def build(state, *xs):
    """Places the next unused block at each x."""
    for x in xs:
        state = ENGINE.apply(state, 0, {"block": state.unused[0].id, "x": x})
    return state


def standing(state):
    return [each.block.id for each in state.tower]


def fall(state):
    collapse = state.history[-1].collapse
    return collapse and (collapse.at, collapse.cause, [each.block.id for each in collapse.fallen])


def played_by(bot, state):
    while ENGINE.to_act(state):
        move = bot.move(ENGINE.view(state, 0), (), Stream("bot", len(state.history)))
        state = ENGINE.apply(state, 0, move)
    return state


@pytest.mark.parametrize("x", [-1, 5])
def test_a_centre_exactly_on_the_edge_of_the_base_holds(x):
    assert standing(build(site((2, 1, 3, 9)), x)) == ["B1"]


@pytest.mark.parametrize("x", [-2, 5])
def test_half_a_unit_past_the_edge_of_the_base_falls(x):
    assert fall(build(site((3, 1, 3, 9)), x)) == ("base", "balance", ["B1"])


@pytest.mark.parametrize(("weight", "holds"), [(3, True), (4, False)])
def test_the_centre_of_mass_is_weighted(weight, holds):
    # B1 spans 2 to 4. (3 * 3 + 3 * 5) / 6 is its edge; (3 * 3 + 4 * 5) / 7 is past it.
    state = build(site((2, 1, 1, 20), (4, 1, 3, 20), (2, 1, weight, 20)), 2, 1, 4)
    assert fall(state) == (None if holds else ("B1", "balance", ["B1", "B2", "B3"]))


@pytest.mark.parametrize(("strength", "holds"), [(7, True), (6, False)])
def test_a_block_bears_exactly_its_strength_and_not_its_own_weight(strength, holds):
    state = build(site((2, 1, 9, strength), (2, 1, 3, 9), (2, 1, 4, 9)), 2, 2, 2)
    assert fall(state) == (None if holds else ("B1", "strength", ["B1", "B2", "B3"]))


def test_the_lowest_failing_block_and_all_above_are_lost_for_good():
    state = site((2, 1, 1, 20), (2, 2, 1, 5), (2, 3, 1, 1), (2, 4, 5, 9), (2, 1, 1, 1))
    state = build(state, 2, 2, 2, 2)
    assert fall(state) == ("B2", "strength", ["B2", "B3", "B4"])
    view = ENGINE.view(state, 0)
    assert (standing(state), view.height, view.best_height) == (["B1"], 1, 6)
    assert [choice.block.id for choice in view.choices] == ["B5"]
    assert standing(build(state, 2)) == ["B1", "B5"]


def test_when_the_base_fails_the_whole_tower_falls():
    # B1 spans 5 to 7 and holds B2, but their centre is at 6.5.
    state = build(site((2, 1, 1, 9), (2, 1, 1, 9)), 5, 6)
    assert (fall(state), standing(state)) == (("base", "balance", ["B1", "B2"]), [])


@pytest.mark.parametrize(
    ("block", "x", "why"),
    [("B9", 2, "no block"), ("B1", 2, "used"), ("B2", -1, "0 to 3"), ("B2", 4, "0 to 3")],
)
def test_illegal_moves(block, x, why):
    with pytest.raises(IllegalMove, match=why):
        ENGINE.apply(build(site((2, 1, 1, 9), (3, 1, 1, 9)), 2), 0, {"block": block, "x": x})


@pytest.mark.parametrize(
    ("xs", "outcome"),
    [
        ((2, 2), Outcome((100,), solved=True)),
        ((5, 2, 2), Outcome((80,), solved=True)),
        ((5, 5, 2, 2), Outcome((60,), solved=True)),
        ((5, 5, 5), Outcome((0,))),
        ((5, 5, 2, 4), Outcome((28,))),  # 50 * 4 / 7: a height that fell at once does not count
        ((2, 4, 2, 4), None),
        ((2, 4, 2, 4, 2), Outcome((28,))),  # no blocks left
    ],
)
def test_endings_and_scores(xs, outcome):
    assert ENGINE.outcome(build(site(*[(3, 4, 1, 9)] * 5, target=7), *xs)) == outcome


def every_tower(blocks, tower=(), spare=10**6):
    """Every order that crushes nothing, by plain search: it shares nothing with the solver."""
    yield tower
    for block in blocks:
        if block not in tower and block.weight <= spare:
            left = min(spare - block.weight, block.strength)
            yield from every_tower(blocks, (*tower, block), left)


def balances(tower, xs):
    spans = [(0, 6), *((x, x + block.width) for block, x in zip(tower, xs, strict=True))]
    for top in range(1, len(tower) + 1):
        for level in range(top):
            above = list(zip(tower[level:top], xs[level:top], strict=True))
            moment = sum(block.weight * (x + Fraction(block.width, 2)) for block, x in above)
            centre = moment / sum(block.weight for block, _ in above)
            if not spans[level][0] <= centre <= spans[level][1]:
                return False
    return True


def test_many_puzzles_can_be_won_with_no_collapse_and_never_with_all_eight():
    for seed in SEEDS:
        state = ENGINE.setup(seed, 1)
        towers = list(every_tower(state.blocks))
        assert len(state.blocks) == 8 > max(map(len, towers)), seed
        wins = [each for each in towers if sum(block.height for block in each) >= state.target]
        assert 0 < len(wins) < len(towers) / 10, seed
        xs = [3 - block.width // 2 for block in wins[0]]
        assert balances(wins[0], xs), seed
        for block, x in zip(wins[0], xs, strict=True):
            state = ENGINE.apply(state, 0, {"block": block.id, "x": x})
        assert ENGINE.outcome(state) == Outcome((100,), solved=True), seed


def test_the_best_bot_always_wins_and_strongest_first_never_does():
    architect, mason, _ = ENGINE.bots
    for seed in SEEDS:
        state = ENGINE.setup(seed, 1)
        assert ENGINE.outcome(played_by(architect, state)) == Outcome((100,), solved=True), seed
        assert not played_by(mason, state).solved, seed


def test_the_best_bot_carries_on_a_tower_begun_at_the_edge():
    state = build(site((2, 1, 1, 9), (3, 2, 4, 9), (1, 2, 2, 9), target=5), 5)
    assert ENGINE.outcome(played_by(ENGINE.bots[0], state)) == Outcome((100,), solved=True)


def test_nothing_is_hidden_so_the_view_gives_back_the_whole_state():
    for seed in SEEDS:
        state = ENGINE.setup(seed, 1)
        while ENGINE.to_act(state):
            state = ENGINE.apply(state, 0, ENGINE.default_move(state, 0))
        view = ENGINE.view(state, 0)
        xs = [drop.placed.x for drop in view.history]
        assert build(Site(view.blocks, view.target), *xs) == state
