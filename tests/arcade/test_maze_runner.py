from itertools import pairwise, product

import msgspec
import pytest

from app.arcade import Outcome, Stream
from app.arcade.maze_runner import ENGINE
from app.arcade.maze_runner.engine import State
from app.arcade.maze_runner.maze import OPPOSITE, Maze, beyond

CORRIDOR = Maze(((("east",), ("east", "west"), ("west",)),), ((0, 0), (1, 0), (2, 0)))
ROOMS = set(product(range(8), repeat=2))


@pytest.fixture(scope="module")
def starts():
    return [ENGINE.setup(str(seed), 1) for seed in range(1000)]


def after(*sides, maze=CORRIDOR):
    state = State(maze, maze.shortest_way[:1])
    for side in sides:
        state = ENGINE.apply(state, 0, {"direction": side})
    return state


def test_a_wall_costs_a_move_and_leaves_the_runner_in_place():
    view = ENGINE.view(after("north"), 0)
    assert (view.open_sides, view.moves_used, view.moves_left) == (("east",), 1, 7)
    assert view.history[-1].bumped
    assert view.reveal is None


def test_a_room_is_visited_once_the_runner_has_stood_in_it():
    walks = [(), ("east",), ("east", "west")]
    assert [ENGINE.view(after(*walk), 0).visited for walk in walks] == [False, False, True]


@pytest.mark.parametrize(("bumps", "score"), [(0, 100), (1, 66), (6, 25)])
def test_the_score_is_rounded_down_and_the_last_move_counts(bumps, score):
    assert ENGINE.outcome(after(*["north"] * bumps, "east", "east")) == Outcome((score,), True)


def test_running_out_of_moves_scores_nothing_and_reveals_the_maze():
    state = after(*["north"] * 7, "east")
    assert (ENGINE.outcome(state), ENGINE.to_act(state)) == (Outcome((0,)), ())
    reveal = ENGINE.view(state, 0).reveal
    assert (reveal.maze, reveal.route[-2:]) == (CORRIDOR, ((0, 0), (1, 0)))


def test_every_maze_is_a_tree_with_its_exit_on_the_edge(starts):
    for maze in (state.maze for state in starts):
        passages = [(room, side) for room in ROOMS for side in maze.open_sides(room)]
        assert len(passages) == 2 * 63
        assert all(OPPOSITE[side] in maze.open_sides(beyond(room, side)) for room, side in passages)
        reached = [(0, 0)]
        for room in reached:
            reached += {beyond(room, side) for side in maze.open_sides(room)}.difference(reached)
        assert set(reached) == ROOMS
        way = maze.shortest_way
        assert 26 <= len(set(way)) - 1 == len(way) - 1 <= 32
        assert all(b in [beyond(a, side) for side in maze.open_sides(a)] for a, b in pairwise(way))
        assert {0, 7} & set(way[-1])


def test_careful_explorers_always_escape_and_the_best_comes_first(starts):
    def score(bot, state, rolls):
        while ENGINE.to_act(state):
            state = ENGINE.apply(state, 0, bot.move(ENGINE.view(state, 0), (), rolls))
        assert state.escaped
        return ENGINE.outcome(state).scores[0]

    rolls = Stream("explorers")
    best, other = (sum(score(bot, state, rolls) for state in starts) for bot in ENGINE.bots)
    assert best > other


def test_the_view_hides_the_position_the_exit_and_every_unseen_room(starts):
    for seed, state in enumerate(starts):
        rolls = Stream(str(seed))
        sides = [rolls.pick(list(OPPOSITE)) for _ in range(rolls.below(25))]
        state = after(*sides, maze=state.maze)
        # The rooms seen move south-east, the rest are bricked up, and the exit is far away.
        seen = {(x + 1, y + 2): state.maze.open_sides((x, y)) for x, y in state.route}
        doors = tuple(tuple(seen.get((x, y), ()) for x in range(10)) for y in range(10))
        other = Maze(doors, (next(iter(seen)), *[(0, 0)] * state.shortest))
        view = ENGINE.view(state, 0)
        assert ENGINE.view(after(*sides, maze=other), 0) == view
        assert msgspec.convert(msgspec.to_builtins(view), ENGINE.view_type) == view
