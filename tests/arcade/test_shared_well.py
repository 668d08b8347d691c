from collections import Counter
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from app.arcade import Phrase, Stream
from app.arcade.game import ArcadeGame
from app.arcade.runner import Record, Runner, seat_bots
from app.arcade.shared_well import ENGINE
from app.arcade.shared_well.rules import Well, WellView, ask, steady
from app.arcade.shared_well.trio.talk import PLEDGES, say
from app.content.rulesets import ruleset

GAME = ArcadeGame.under(ruleset("classic-1"), "shared-well")
VESPER, FLINT, MAUD = 1, 2, 3


def table(seed="well"):
    runner = Runner(GAME, Record("shared-well", seed, (None, "Vesper", "Flint", "Maud")))
    runner.run()
    return runner


def play(runner, amount, *phrases):
    """One round. Returns what each seat asked for."""
    for phrase in phrases:
        runner.say(0, phrase)
        runner.run()
    runner.play(0, {"amount": amount})
    runner.run()
    return runner.view(0).history[-1].asked


def cues(runner, seat):
    return [line.phrase.cue for line in runner.talk if line.seat == seat and line.phrase]


def score(seed, bot):
    """Seat 0's score against the three neighbours. With no bot, it plays at random."""
    others = seat_bots(GAME, seed, [True, False, False, False])[1:]
    runner, rolls = Runner(GAME, Record("shared-well", seed, (bot, *others))), Stream(seed)
    runner.run()
    while not runner.outcome:
        play(runner, rolls.pick(runner.view(0).amounts))
    return runner.outcome.scores[0]


@pytest.mark.parametrize(
    ("level", "asked", "drawn", "after"),
    [
        (100, (5, 5, 5, 5), (5, 5, 5, 5), 100),
        (100, (10, 10, 10, 10), (10, 10, 10, 10), 79),
        (20, (10, 10, 10, 10), (5, 5, 5, 5), 4),
        (10, (10, 5, 5, 0), (5, 2, 2, 0), 5),
        (4, (0, 0, 0, 0), (0, 0, 0, 0), 9),
    ],
)
def test_a_round(level, asked, drawn, after):
    well = Well(12, level)
    for seat in (2, 0, 3, 1):
        assert seat in ENGINE.to_act(well)
        well = ask(well, seat, asked[seat])
    assert (well.history[0].drawn, well.level) == (drawn, after)
    assert ENGINE.to_act(well) == (0, 1, 2, 3)


def test_the_steady_draw_falls_with_the_well():
    assert [steady(level) for level in (100, 84, 83, 44, 4)] == [5, 5, 4, 3, 1]


def test_the_length_and_pending_requests_stay_hidden():
    lengths = set()
    for seed in map(str, range(1000)):
        well, rolls = ENGINE.setup(seed, 4), Stream(seed)
        lengths.add(well.length)
        for _ in range(rolls.below(44)):
            well = ask(well, rolls.pick(ENGINE.to_act(well)), rolls.below(11))
        for seat in range(4):
            pending = tuple(
                each if each is None or other == seat else (each + 1) % 11
                for other, each in enumerate(well.pending)
            )
            view = ENGINE.view(well, seat)
            assert ENGINE.view(replace(well, length=well.length + 1, pending=pending), seat) == view
        assert msgspec.convert(msgspec.to_builtins(view), WellView) == view
    assert lengths == {11, 12, 13}


def test_the_best_bot_clearly_outscores_a_random_player():
    seeds = list(map(str, range(200)))
    best = mean(score(seed, ENGINE.bots[0].name) for seed in seeds)
    assert best > mean(score(seed, None) for seed in seeds) * 1.3


def test_a_pact_is_kept_by_two_and_broken_by_vesper():
    assert play(table(), 5) == (5, 6, 5, 5)
    runner = table()
    assert play(runner, 3, say("propose", amount=3)) == (3, 4, 3, 3)
    for seat, cue in ((VESPER, "flatter"), (FLINT, "deal"), (MAUD, "agree")):
        assert cue in cues(runner, seat)


def test_a_grab_is_answered_once_and_does_not_echo():
    runner = table()
    play(runner, 9)
    assert "retaliate" in cues(runner, FLINT)
    assert play(runner, 5)[FLINT] == 9
    assert play(runner, 5)[FLINT] == 5


def test_only_the_first_apology_is_accepted():
    runner = table()
    play(runner, 9)
    assert play(runner, 9, say("apologise"))[FLINT] == 5
    assert play(runner, 5, say("apologise"))[FLINT] == 9
    assert [cue for cue in cues(runner, FLINT) if cue in ("pardon", "refuse")] == [
        "pardon",
        "refuse",
    ]


def test_a_broken_promise_is_called_out_and_the_next_one_doubted():
    runner = table()
    play(runner, 10, say("promise", amount=5))
    asked = play(runner, 2, say("propose", amount=2))
    assert (asked[FLINT], asked[MAUD]) == (10, 5)
    assert {"liar", "refuse"} <= set(cues(runner, FLINT))
    assert {"hurt", "doubt"} <= set(cues(runner, MAUD))


@pytest.mark.parametrize("phrase", [say("threaten"), say("scold", amount=6)])
def test_vesper_backs_down_when_challenged(phrase):
    runner = table()
    assert play(runner, 5)[VESPER] == 6
    assert phrase in ENGINE.quick_phrases(runner.view(0))
    assert play(runner, 5, phrase)[VESPER] == 5
    assert "back-down" in cues(runner, VESPER)


def test_a_phrase_with_odd_values_upsets_nobody():
    runner = table()
    assert play(runner, 5, Phrase("propose", {"amount": "lots"})) == (5, 6, 5, 5)


def test_bots_speak_sparingly_never_repeat_and_the_honest_keep_their_word():
    heard = set()
    for seed in map(str, range(120)):
        runner, rolls, chatty = table(seed), Stream(seed), int(seed) % 2
        while not runner.outcome:
            quick = ENGINE.quick_phrases(runner.view(0))
            play(runner, rolls.between(3, 8), *(rolls.pick(quick) for _ in range(3 * chatty)))
        lines, history = [line for line in runner.talk if line.seat], runner.view(0).history
        assert max(Counter((line.after // 4, line.text) for line in lines).values()) == 1
        assert chatty or max(Counter(line.after // 4 for line in lines).values()) <= 2
        for line in lines:
            heard.add(line.phrase.cue)
            if line.seat != VESPER and line.phrase.cue in PLEDGES:
                assert history[line.after // 4].asked[line.seat] <= line.phrase.values["amount"]
    assert set(ENGINE.phrases) - heard == {"propose", "promise", "scold", "threaten", "apologise"}
