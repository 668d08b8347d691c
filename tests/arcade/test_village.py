"""Shared Well as it is played today: its rules, and the seven neighbours."""

from collections import Counter

import pytest

from app.arcade import Phrase, Stream
from app.arcade.runner import Record, Runner, seat_bots
from app.arcade.shared_well.rules import Well, dealt_out
from app.arcade.shared_well.village.minutes import Minutes
from app.play.arcade.catalog import built_in
from scripts.arcade_study.table import kind_of

GAME = built_in()["shared-well"]


def table(*names, seed="quiet"):
    """Seats that are not named are people who draw 5."""
    runner = Runner(GAME, Record(GAME.id, seed, (None, *names, None, None)[:4]))
    runner.run()
    return runner


def say(runner, text):
    """The kinds of the replies."""
    runner.say(0, text)
    before = len(runner.talk)
    runner.run()
    return [kind_of(line) for line in runner.talk[before:]]


def play(runner, amount, *lines):
    """One round. Returns what each seat asked for."""
    for line in lines:
        say(runner, line)
    for seat, bot in enumerate(runner.bots):
        if bot is None:
            runner.play(seat, {"amount": min(5, runner.view(0).steady) if seat else amount})
    runner.run()
    return runner.view(0).history[-1].asked


def test_a_shortage_deals_every_drop_and_ties_take_turns():
    well = Well(12, 6)
    for seat, amount in enumerate((7, 10, 0, 7)):
        well = GAME.engine.apply(well, seat, {"amount": amount})
    assert (well.history[0].drawn, well.history[0].left) == ((2, 2, 0, 2), 0)
    assert [dealt_out(5, (10,) * 4, first).index(2) for first in range(5)] == [0, 1, 2, 3, 0]
    rolls = Stream("short")
    for _ in range(500):
        level, asked = rolls.between(4, 45), tuple(rolls.below(11) for _ in range(4))
        drawn = dealt_out(level, asked, 0)
        assert sum(drawn) == min(level, sum(asked))
        assert all(got <= wanted for got, wanted in zip(drawn, asked, strict=True))


def test_games_last_about_twelve_rounds_and_no_round_is_surely_the_last():
    lengths = Counter(GAME.engine.setup(str(seed), 4).length for seed in range(1000))
    assert min(lengths) == 11 and lengths.most_common(1)[0][0] == 12
    assert 11.8 < sum(lengths.elements()) / 1000 < 12.2
    assert {14, 15, 16} <= set(lengths)


def test_every_table_has_a_taker_and_a_keeper():
    tables = {
        frozenset(seat_bots(GAME, str(seed), [True] + [False] * 3)[1:]) for seed in range(300)
    }
    assert len(tables) == 21
    assert all(
        each & {"Vesper", "Barnaby"} and each & {"Flint", "Gorse", "Quill"} for each in tables
    )


@pytest.mark.parametrize("name", [bot.name for bot in GAME.engine.bots])
def test_everyone_answers_greed_and_says_so_first(name):
    runner = table(name)
    asked = [play(runner, 10)[1] for _ in range(3)]
    assert asked[-1] > runner.view(0).history[-1].steady
    assert Minutes(runner.talk, 3).cross_with(1) == 0


def test_flint_forgets_a_grab_and_quill_waits_to_be_repaid():
    flint, quill = table("Flint"), table("Quill")
    assert [play(flint, amount)[1] for amount in (8, 5, 5)] == [5, 8, 5]
    assert [play(quill, amount)[1] for amount in (8, 5, 2, 5)] == [5, 8, 8, 5]


def test_an_apology_calms_gorse_but_wears_thin():
    runner = table("Gorse")
    for amount in (10, 7):
        play(runner, amount)
    assert play(runner, 5)[1] == 10
    assert "calm" in say(runner, "sorry")
    say(runner, "sorry")
    for _ in range(2):
        play(runner, 10)
    assert "calm" in say(runner, "sorry")
    play(runner, 10)
    assert "calm" not in say(runner, "sorry")


def test_a_kept_promise_earns_leave_which_is_not_greed_and_is_spent():
    runner = table("Flint")
    assert say(runner, "may I take 7?") == ["deny"]
    play(runner, 5, "I promise 5")
    assert say(runner, "may I take 9?") == ["limit"]
    assert say(runner, "may I take 7?") == ["grant"]
    play(runner, 7)
    assert say(runner, "may I take 7?") == ["deny"]
    assert play(runner, 5)[1] == 5


def test_maud_makes_room_and_never_forgets_a_lie():
    runner = table("Maud")
    assert play(runner, 7, "may I take 7?")[1] == 3
    play(runner, 5, "I promise to take 4")
    assert "liar" in map(kind_of, runner.talk)
    for _ in range(6):
        play(runner, 5)
    assert say(runner, "let's all take 5") == ["refuse"]


def test_vesper_breaks_a_pact_until_she_is_told_off():
    runner = table("Vesper")
    assert play(runner, 5, "let's all take 5")[1] == 6
    assert say(runner, "whoever took 6, that's too much") == ["curbed"]
    assert [play(runner, 5)[1] > 5 for _ in range(4)] == [False, False, False, True]


def test_praise_tames_barnaby_and_scolding_provokes_him():
    assert play(table("Barnaby"), 5, "what a fine and generous man")[1] == 4
    assert play(table("Barnaby"), 5, "Barnaby, you greedy pig", "stop it, Barnaby")[1] == 9


def test_pip_copies_the_biggest_bucket_unless_there_is_a_plan():
    runner = table("Pip")
    assert [play(runner, 7)[1], play(runner, 7)[1]] == [5, 7]
    assert play(runner, 4, "let's take 4")[1] == 4


def test_a_threat_riles_flint_unless_it_names_someone_else():
    assert play(table("Vesper", "Flint"), 5, "cheat and I drain the well")[1:3] == (5, 6)
    assert play(table("Vesper", "Flint"), 5, "Vesper, I'm watching you")[1:3] == (5, 5)


def test_in_a_drought_even_the_angry_keep_a_truce():
    runner = table("Gorse", "Barnaby", "Flint")
    while runner.view(0).level > 55:
        play(runner, 10)
    assert "drought" in map(kind_of, runner.talk)
    assert play(runner, 1, "let's all take 1") == (1, 1, 1, 1)


def test_lines_said_faster_than_the_bots_answer_are_all_answered():
    runner = table("Barnaby", "Flint", "Maud")
    runner.say(0, "you are all wonderful")
    assert say(runner, "let's all take 4").count("agree") == 3


def test_under_any_talk_bots_fall_silent_and_all_but_vesper_keep_their_word():
    heard = set()
    for seed in map(str, range(60)):
        runner, rolls = table(*seat_bots(GAME, seed, [False] * 4)[:3], seed=seed), Stream(seed)
        while not runner.outcome:
            quick = [*GAME.engine.quick_phrases(runner.view(0)), Phrase("ask", {"amount": "x"})]
            lines = [rolls.pick(quick) for _ in range(rolls.below(3))]
            play(runner, rolls.pick((4, 5, 5, 5, 6, 8)), *lines)
        history, minutes = runner.view(0).history, Minutes(runner.talk, 0)
        assert len(runner.talk) < 12 * len(history)
        for number, played in enumerate(history):
            for seat in (1, 2, 3):
                pledge = minutes.pledge(seat, number)
                assert (
                    runner.bots[seat] == "Vesper" or pledge is None or played.asked[seat] <= pledge
                )
        heard |= {said.kind for said in minutes.lines}
    assert {"need", "liar", "warn", "restless", "unmask", "bound", "low"} <= heard


def test_a_dry_well_is_mourned_once():
    runner = table("Barnaby", "Flint", "Gorse")
    while not runner.outcome:
        play(runner, 10)
    assert [kind_of(line) for line in runner.talk].count("dry") == 1
