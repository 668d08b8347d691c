"""What every built-in game must do, whatever its rules."""

import json
from hashlib import sha256

import msgspec
import pytest
from jsonschema import Draft202012Validator

from app.arcade import IllegalMove, MalformedMove
from app.arcade.game import ArcadeGame
from app.arcade.runner import Record, Runner, seat_bots
from app.content.rulesets import ruleset
from app.core.rng import derive
from app.play.arcade.catalog import built_in
from tests.support import shared_file, trials

SEEDS = [derive("conformance", number) for number in range(trials(1000))]
MOST_STEPS = 1000  # moves and talk; no game comes near it

# Saved results are checked by replay, so a change to a deal or a rule breaks players' logs.
# Only a change to the shape of a view is a reason to renew one of these.
FIRST = {
    "code-lock": "b58da1a02ec0d1ca",
    "maze-runner": "9a30cfec57ec47c0",
    "tower-builder": "ac98f5e4e479cdbc",
    "shared-well": "28d30245ddabf775",
    "market-day": "b7aca7bcb045065a",
    "lucky-hand": "8edc64ea451d47af",
}
GOLDEN = {
    "classic-1": FIRST,
    "classic-2": FIRST | {"shared-well": "4df68b685a92b554", "market-day": "a11d2a65b7e14002"},
}
# Well formed, but against the rules as a first move. The other games have no such move.
AGAINST_THE_RULES = {
    "tower-builder": {"block": "B1", "x": 6},
    "market-day": {"action": "accept"},
    "lucky-hand": {"action": "call"},
}


@pytest.fixture(params=built_in().values(), ids=built_in())
def arcade_game(request):
    return request.param


def among_people(arcade_game, seed, **options):
    return Runner(
        arcade_game, Record(arcade_game.id, seed, (None,) * arcade_game.players[0]), **options
    )


def views(runner):
    return [runner.view(seat) for seat in range(len(runner.bots))]


def snapshot(runner):
    return runner.record, runner.to_act, runner.outcome, runner.deadline, views(runner)


def assert_ended(runner):
    assert runner.to_act == (), runner.seed
    assert len(runner.outcome.scores) == len(runner.bots), runner.seed
    assert all(type(score) is int for score in runner.outcome.scores), runner.seed


def assert_fit_the_schema(arcade_game, moves):
    """By the stock validator, not the one that the runner has already used."""
    validator = Draft202012Validator(arcade_game.manifest["moveFormat"])
    assert moves
    for move in moves:
        validator.validate(json.loads(move))


def assert_views_can_be_served(runner):
    for view in views(runner):
        served = msgspec.json.encode(view)
        assert msgspec.json.decode(served, type=runner.engine.view_type) == view, runner.seed
        assert runner.seed.encode() not in served


def missed_deadlines(arcade_game, seed):
    """Yields the table at the start and after each deadline, until the game ends."""
    runner = among_people(arcade_game, seed, turn_seconds=1)
    for now in range(MOST_STEPS):
        runner.run(now)
        yield runner
        if runner.outcome:
            return


def test_bots_finish_many_games_that_replay_identically(arcade_game):
    moves, seated = set(), set()
    for seed in SEEDS:
        bots = seat_bots(arcade_game, seed, [False] * arcade_game.players[0])
        runner = Runner(arcade_game, Record(arcade_game.id, seed, bots))
        for _ in range(MOST_STEPS):
            assert_views_can_be_served(runner)
            if not runner.step_bot():
                break
        assert_ended(runner)
        stored = msgspec.json.decode(msgspec.json.encode(runner.record), type=Record)
        assert stored == runner.record, seed
        assert snapshot(Runner(arcade_game, stored)) == snapshot(runner), seed
        moves |= {json.dumps(move) for _, move in runner.moves}
        seated |= set(bots)
    assert_fit_the_schema(arcade_game, moves)
    assert seated == {bot.name for bot in arcade_game.engine.bots}


def test_bots_play_and_talk_the_same_way_twice(arcade_game):
    for seed in SEEDS[:20]:
        start = Record(
            arcade_game.id, seed, seat_bots(arcade_game, seed, [False] * arcade_game.players[0])
        )
        first, second = Runner(arcade_game, start), Runner(arcade_game, start)
        first.run()
        second.run()
        assert snapshot(first) == snapshot(second), seed


def test_many_games_of_missed_deadlines_end(arcade_game):
    moves = set()
    for seed in SEEDS:
        *_, runner = missed_deadlines(arcade_game, seed)
        assert_ended(runner)
        assert_views_can_be_served(runner)
        moves |= {json.dumps(move) for _, move in runner.moves}
    assert_fit_the_schema(arcade_game, moves)


@pytest.mark.parametrize(
    ("rules", "game_id"), [(rules, game) for rules in GOLDEN for game in built_in()]
)
def test_the_golden_playthrough(rules, game_id):
    arcade_game = ArcadeGame.under(ruleset(rules), game_id)
    digest = sha256()
    for seed in SEEDS[:20]:
        for runner in missed_deadlines(arcade_game, seed):
            step = runner.moves, runner.outcome, views(runner)
            digest.update(msgspec.json.encode(step, order="sorted"))
    assert digest.hexdigest()[:16] == GOLDEN[rules][game_id]


def assert_refused(runner, seat, move, error):
    before = snapshot(runner)
    with pytest.raises((MalformedMove, IllegalMove)) as refusal:
        runner.play(seat, move)
    assert refusal.type is error
    assert snapshot(runner) == before


def test_a_malformed_move_costs_no_turn(arcade_game):
    runner = next(missed_deadlines(arcade_game, SEEDS[0]))
    wrong_types = {key: [] for key in arcade_game.manifest["moveFormat"]["required"]}
    for move in (None, "north", [], {}, wrong_types):
        assert_refused(runner, runner.to_act[0], move, MalformedMove)


def test_a_move_out_of_turn_or_after_the_end_is_illegal_and_costs_no_turn(arcade_game):
    *_, finished = missed_deadlines(arcade_game, SEEDS[0])
    runner = among_people(arcade_game, SEEDS[0])
    for seat, move in finished.moves:
        for idle in set(range(len(runner.bots) + 1)) - set(runner.to_act):
            assert_refused(runner, idle, move, IllegalMove)
        runner.play(seat, move)
    assert_refused(runner, seat, move, IllegalMove)


@pytest.mark.parametrize(("game_id", "move"), AGAINST_THE_RULES.items())
def test_a_move_against_the_rules_is_illegal_and_costs_no_turn(game_id, move):
    runner = next(missed_deadlines(built_in()[game_id], SEEDS[0]))
    assert_refused(runner, runner.to_act[0], move, IllegalMove)


def without_descriptions(schema):
    if not isinstance(schema, dict):
        return schema
    return {key: without_descriptions(each) for key, each in schema.items() if key != "description"}


def test_ids_player_counts_and_move_schemas_are_the_catalogs():
    def terms(game):
        schema = without_descriptions(game["moveFormat"])
        return game["id"], game["minPlayers"], game["maxPlayers"], schema

    catalog = json.loads(shared_file("reference/arcade-catalog.json").read_bytes())
    ours = [terms(arcade_game.manifest) for arcade_game in built_in().values()]
    assert ours == [terms(game) for game in catalog["games"]]
