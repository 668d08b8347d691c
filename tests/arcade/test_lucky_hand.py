from collections import Counter
from itertools import pairwise, product

import msgspec
import pytest
from msgspec.structs import replace

from app.arcade import IllegalMove, Line, Phrase, Stream
from app.arcade.game import ArcadeGame
from app.arcade.lucky_hand import ENGINE, rules
from app.arcade.lucky_hand.showdown import rank, strength
from app.arcade.lucky_hand.view import View
from app.arcade.runner import Record, Runner

TALLY, BUCK, MABEL = ENGINE.bots
GAME = ArcadeGame({"id": "lucky-hand", "name": "Lucky Hand", "minPlayers": 3})
TRIPLE, STRAIGHT, PAIR, JUNK = (2, 2, 2), (3, 4, 5), (5, 5, 1), (1, 2, 4)


def table(chips=(20, 20, 20), dice=(TRIPLE, STRAIGHT, PAIR), dealer=2):
    """The first hand, after the antes."""
    return replace(rules.deal(rules.State("worked", chips, (dealer - 1) % 3)), dice=dice)


def play(state, actions):
    for action in actions.split():
        state = ENGINE.apply(state, state.waiting[0], {"action": action})
    return state


def pots(state):
    last = state.results[-1]
    return [(pot.chips, dict(zip(pot.winners, pot.shares, strict=True))) for pot in last.pots]


def states(seed, bots=(None, None, None)):
    """Every state of a game. A seat with no bot picks any legal move."""
    state, rolls = ENGINE.setup(str(seed), 3), Stream("test", seed)
    yield state
    while state.waiting:
        view = ENGINE.view(state, state.waiting[0])
        if bot := bots[view.seat]:
            move = bot.move(view, (), rolls)
        else:
            move = {"action": rolls.pick(list(view.legal)), "die": rolls.between(1, 3)}
        state = ENGINE.apply(state, view.seat, move)
        yield state


def test_hands_rank_in_order():
    rising = [(1, 2, 4), (2, 4, 5), (2, 3, 6), (1, 4, 6), (3, 5, 6), (1, 1, 2), (1, 1, 6)]
    rising += [(2, 1, 2), (6, 6, 5), (3, 1, 2), (4, 5, 6), (1, 1, 1), (6, 6, 6)]
    assert all(strength(a) < strength(b) for a, b in pairwise(rising))
    kinds = Counter(rank(dice).kind for dice in product(range(1, 7), repeat=3))
    assert kinds == {"triple": 6, "straight": 24, "pair": 90, "high": 96}


def test_a_hand_with_both_rounds_raised():
    state = play(table(), "check bet raise")
    assert ENGINE.view(state, 0).legal == {"call": 4, "fold": 0}
    state = play(state, "call call keep keep keep")
    assert ENGINE.view(state, 0).legal == {"check": 0, "bet": 4, "fold": 0}
    state = play(state, "bet raise fold call")
    assert pots(state) == [(31, {0: 31})]
    assert state.results[0].net == (18, -13, -5)
    assert [each.seat for each in state.results[0].shown] == [0, 1]
    assert (state.hand, state.dealer, state.waiting[0], state.chips) == (2, 0, 1, (37, 6, 14))


def test_an_uncalled_bet_comes_back_and_nothing_is_shown():
    result = play(table(), "bet fold fold").results[0]
    assert (result.shown, result.returned, result.net) == ((), (2, 0, 0), (2, -1, -1))


def test_a_short_stack_wins_only_the_main_pot():
    state = play(table((2, 29, 29)), "check bet call")
    assert ENGINE.view(state, 0).legal == {"call": 1, "fold": 0}
    state = play(state, "call keep keep keep bet call")
    assert pots(state) == [(6, {0: 6}), (10, {1: 10})]


def test_two_all_ins_leave_a_side_pot_and_a_refund():
    state = play(table((2, 4, 54)), "check bet raise call call keep keep keep")
    assert pots(state) == [(6, {0: 6}), (4, {1: 4})]
    assert state.results[0].returned == (0, 0, 1)


def test_a_fold_leaves_its_chips_in_the_side_pot():
    state = play(table((2, 29, 29)), "check bet call call keep keep keep bet fold")
    assert pots(state) == [(6, {0: 6}), (2, {1: 2})]


@pytest.mark.parametrize(
    ("dealer", "actions", "shares"),
    [(2, "bet call fold", {0: 4, 1: 3}), (0, "bet fold call", {1: 4, 0: 3})],
)
def test_the_odd_chip_goes_to_the_dealers_left(dealer, actions, shares):
    state = table(dice=(PAIR, (1, 5, 5), TRIPLE), dealer=dealer)
    assert pots(play(state, f"{actions} keep keep check check")) == [(7, shares)]


def test_a_three_way_tie_splits_each_pot_among_its_contenders():
    state = play(table((2, 29, 29), (PAIR,) * 3), "check bet call call keep keep keep check check")
    assert pots(state) == [(6, {0: 2, 1: 2, 2: 2}), (2, {1: 1, 2: 1})]


def test_the_deal_skips_a_broke_seat_and_the_last_stack_ends_the_game():
    state = play(table((1, 2, 57), (JUNK, JUNK, TRIPLE)), "check check keep keep keep check check")
    assert (state.dealer, state.still_in, state.dice[0]) == (1, (2, 1), ())
    state = play(replace(state, dice=((), JUNK, TRIPLE)), "keep keep")
    assert (ENGINE.outcome(state).scores, state.hand, ENGINE.to_act(state)) == ((0, 0, 60), 2, ())


def test_a_reroll_changes_only_that_die():
    state = play(table(), "check check check")
    after = [
        ENGINE.apply(replace(state, seed=str(seed)), 0, {"action": "reroll", "die": 2.0}).dice
        for seed in range(60)
    ]
    assert set(after) == {((2, face, 2), STRAIGHT, PAIR) for face in range(1, 7)}


@pytest.mark.parametrize(
    ("chips", "actions", "reason"),
    [
        ((20, 20, 20), "call", "Nobody has bet"),
        ((20, 20, 20), "bet check", "already a bet"),
        ((20, 20, 20), "bet raise raise", "one raise"),
        ((20, 20, 20), "keep", "between the two rounds"),
        ((20, 20, 20), "check check check fold", "Reroll one die"),
        ((20, 20, 20), "check check check reroll", "which die"),
        ((37, 3, 20), "bet raise", "too few chips"),
        ((3, 3, 54), "bet call raise", "Nobody has chips"),
    ],
)
def test_illegal_moves_say_why(chips, actions, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(table(chips), actions)


def test_default_moves_check_keep_or_fold():
    assert ENGINE.default_move(play(table(), "bet"), 1) == {"action": "fold"}
    state = table()
    for _ in range(45):
        state = play(state, ENGINE.default_move(state, state.waiting[0])["action"])
    assert ENGINE.outcome(state)


def test_sixty_chips_are_always_in_play_and_secrets_stay_secret():
    seen = Counter()
    for seed in range(1000):
        for state in states(seed, (None, BUCK, BUCK if seed % 2 else None)):
            assert sum(state.chips) + sum(state.paid) == 60
            assert min(state.chips) >= 0
            for seat in range(3):
                dice = tuple(own if at == seat else TRIPLE for at, own in enumerate(state.dice))
                other = replace(state, seed="other", dice=dice)
                assert ENGINE.view(other, seat) == ENGINE.view(state, seat)
        view = ENGINE.view(state, 0)
        assert msgspec.convert(msgspec.to_builtins(view), View) == view
        for result in state.results:
            folded = {act.seat for act in result.acts if act.action == "fold"}
            assert not folded & {each.seat for each in result.shown}
            seen.update(side=len(result.pots) > 1, split=len(result.pots[0].winners) > 1)
    assert min(seen.values()) > 20


def test_the_best_bot_clearly_outscores_random_players():
    finals = [list(states(seed, (TALLY, None, None)))[-1].chips for seed in range(300)]
    best, *others = (sum(chips) / 300 for chips in zip(*finals, strict=True))
    assert best > max(others) + 10


def rate(bot, actions, wanted, cue=None):
    """In how many of the 216 hands a bot in seat 1 makes one of these moves after seat 0's."""
    talk, count = [Line(0, "", 0, Phrase(cue))] if cue else [], 0
    for dice in product(range(1, 7), repeat=3):
        view = ENGINE.view(play(table(dice=(PAIR, dice, PAIR)), actions), 1)
        count += bot.move(view, talk, Stream("rate", *dice))["action"] in wanted.split()
    return count


def test_the_characters_bet_differently():
    assert rate(BUCK, "check", "bet") > rate(TALLY, "check", "bet") > rate(MABEL, "check", "bet")
    assert rate(MABEL, "bet", "fold") > rate(BUCK, "bet", "fold")


@pytest.mark.parametrize(
    ("bot", "actions", "cue", "more_often"),
    [
        (MABEL, "bet", "strong", "fold"),
        (TALLY, "bet", "strong", "fold"),
        (BUCK, "bet", "strong", "call raise"),
        (MABEL, "check", "weak", "bet"),
        (TALLY, "check", "weak", "bet"),
        (BUCK, "check", "weak", "bet"),
        (MABEL, "check", "dare", "check"),
        (TALLY, "check", "dare", "bet"),
        (BUCK, "check", "dare", "bet"),
        (BUCK, "check", "truce", "bet"),
    ],
)
def test_talk_changes_play(bot, actions, cue, more_often):
    assert rate(bot, actions, more_often, cue) > rate(bot, actions, more_often)


def test_a_promise_to_check_is_kept_until_somebody_bets():
    state, talk = table(dice=(PAIR, TRIPLE, PAIR)), [Line(0, "", 0, Phrase("truce"))]
    talk.append(Line(1, "", 0, MABEL.speak(ENGINE.view(state, 1), talk, Stream("s"))))
    checked = ENGINE.view(play(state, "check"), 1)
    broken = ENGINE.view(play(state, "bet call call keep keep keep check"), 1)
    assert MABEL.move(checked, [], Stream("s")) == {"action": "bet"}
    assert MABEL.move(checked, talk, Stream("s")) == {"action": "check"}
    assert MABEL.move(broken, talk, Stream("s")) == {"action": "bet"}


def test_a_boast_shown_to_be_a_lie_stops_working():
    state = table(dice=(JUNK, PAIR, PAIR), dealer=1)
    state = play(state, "check check check keep keep keep check check check")
    lie, boast = Line(0, "", 0, Phrase("strong")), Line(0, "", 9, Phrase("strong"))
    assert MABEL.speak(ENGINE.view(state, 1), [lie, boast], Stream("s")) == Phrase(
        "liar", {"hand": 1}
    )
    views = [
        ENGINE.view(play(replace(state, dice=(JUNK, dice, JUNK)), "bet"), 1)
        for dice in product(range(1, 7), repeat=3)
    ]
    quiet, fooled, wary = (
        [MABEL.move(view, talk, Stream("s")) for view in views]
        for talk in ([], [boast], [lie, boast])
    )
    assert quiet == wary != fooled


@pytest.mark.parametrize("cue", ["strong", "weak", "dare", "truce"])
@pytest.mark.parametrize("names", [("Tally", "Buck"), ("Mabel", "Tally")])
def test_each_bot_answers_a_quick_phrase_once(names, cue):
    runner = Runner(GAME, Record("lucky-hand", "talk", (None, *names)))
    for _ in range(2):
        runner.say(0, ENGINE.phrases[cue])
        runner.step_bot()
        runner.step_bot()
    answers = [line.seat for line in runner.talk if line.seat and line.phrase.cue.endswith(cue)]
    assert answers == [1, 2]


def test_bots_remark_on_bets_but_sparingly():
    talk = []
    for seed in range(200):
        runner = Runner(GAME, Record("lucky-hand", str(seed), ("Tally", "Buck", "Mabel")))
        runner.run()
        assert len({line.phrase.cue for line in runner.talk}) == len(runner.talk)
        talk += runner.talk
    assert 200 < len(talk) < 200 * 6
    assert {"tally_pressed", "buck_pressed", "mabel_pressed"} <= {line.phrase.cue for line in talk}
