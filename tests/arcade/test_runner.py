import pytest

from app.arcade import Bot, Engine, IllegalMove, MalformedMove, Outcome, Phrase
from app.arcade.game import ArcadeGame
from app.arcade.runner import MOST_LINES, Record, Runner
from app.arcade.schema import MoveSchema, vet
from app.core.errors import BadInput, Refusal


class Echo(Bot):
    name = "Echo"

    def move(self, view, talk, rolls):
        return {"n": 9 if any(line.phrase for line in talk if line.seat == 0) else 1}

    def speak(self, view, talk, rolls):
        return Phrase("nine") if talk and talk[-1].seat == 0 else None


class AllAtOnce(Engine):
    bots = (Echo(),)
    phrases = {"nine": "Make it nine!"}  # noqa: RUF012

    def setup(self, seed, players):
        return (None,) * players

    def to_act(self, state):
        return tuple(seat for seat, n in enumerate(state) if n is None)

    def view(self, state, seat):
        return {}

    def apply(self, state, seat, move):
        return (*state[:seat], move["n"], *state[seat + 1 :])

    def default_move(self, state, seat):
        return {"n": 0}

    def outcome(self, state):
        return None if None in state else Outcome(state)

    def quick_phrases(self, view):
        return [Phrase("nine")]


SCHEMA = {"type": "object", "required": ["n"], "properties": {"n": {"type": "integer"}}}
GAME = ArcadeGame({"id": "x", "name": "X", "minPlayers": 3, "moveFormat": SCHEMA}, AllAtOnce())


@pytest.fixture
def runner():
    return Runner(GAME, Record("x", "seed", (None, None, "Echo")), turn_seconds=30)


def test_seats_that_choose_at_once_share_a_deadline_and_then_get_the_default(runner):
    runner.run(now=100)
    runner.play(0, {"n": 5.0})
    runner.run(now=129)
    assert (runner.deadline, runner.to_act) == (130, (1, 2))
    runner.run(now=130)
    assert runner.outcome.scores == (5, 0, 1)


def test_bots_hear_a_typed_quick_phrase_before_they_move(runner):
    runner.say(0, "  make it NINE\u202e")
    runner.run()
    assert [line.text for line in runner.talk] == ["make it NINE", "Make it nine!"]
    runner.run(now=30)
    assert runner.outcome.scores == (0, 0, 9)


@pytest.mark.parametrize("move", [None, [], {}, {"n": "1"}, {"n": 1.5}, {"n": 2**60}, {"n": True}])
def test_a_malformed_move_costs_no_turn(runner, move):
    with pytest.raises(MalformedMove):
        runner.play(0, move)
    runner.play(0, {"n": 1})
    with pytest.raises(IllegalMove, match="not your turn"):
        runner.play(0, {"n": 1})


def test_talk_has_limits(runner):
    for words in ("", "x" * 281):
        with pytest.raises(BadInput):
            runner.say(0, words)
    for _ in range(MOST_LINES):
        runner.say(1, "hello")
    with pytest.raises(Refusal):
        runner.say(1, "hello")


@pytest.mark.parametrize("dialect", [{}, {"$schema": "http://json-schema.org/draft-07/schema#"}])
def test_a_pattern_cannot_hang(dialect):
    schema = {"properties": {"word": {"pattern": "^(a+)+$", **dialect}}}
    vet(schema)
    with pytest.raises(MalformedMove):
        MoveSchema(schema).check({"word": "a" * 5000 + "!"})


@pytest.mark.parametrize(
    "schema",
    [
        {"properties": {"a": {"$ref": "other.json"}}},
        {"allOf": [{"patternProperties": {"(a+)+$": {}}}]},
        {"pattern": "(?=a)("},
        {"type": "nonsense"},
    ],
)
def test_an_unsafe_or_broken_schema_is_refused(schema):
    with pytest.raises(BadInput):
        vet(schema)
