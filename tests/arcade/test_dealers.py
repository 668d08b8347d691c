"""Market Day as it is played today: any values, par as a gain, and traders who bargain."""

from statistics import mean

import pytest
from msgspec.structs import replace

from app.arcade import Stream
from app.arcade.market_day.dealers.reading import Reading
from app.arcade.market_day.rules import Market, offer_move
from app.arcade.market_day.stalls import even_gain, worth
from app.arcade.runner import Record, Runner
from app.arcade.scoring import FinishGame, best_score
from app.play.arcade.catalog import built_in
from app.play.game import today
from scripts.arcade_study import market
from scripts.arcade_study.table import kind_of, play

GAME = built_in()["market-day"]
SEEDS = list(map(str, range(60)))
NAMES = [bot.name for bot in GAME.engine.bots]
STOCKS = (6, 4, 2), (2, 4, 6)
MARKET = Market(STOCKS, STOCKS, ((1, 3, 5), (5, 3, 1)))


def stall(name, *lines, seed=None):
    runner = Runner(GAME, Record(GAME.id, seed or "stall", (None, name)))
    if not seed:
        runner._state = MARKET
    runner.run()
    for line in lines:
        runner.say(0, line)
        runner.run()
    return runner


def taken(runner, change):
    runner.play(0, offer_move(change))
    runner.run()
    return runner.view(0).history[-1].action == "accept"


def test_any_values_are_dealt_with_enough_to_gain_and_stay_hidden():
    markets = [GAME.engine.setup(str(seed), 2) for seed in range(300)]
    assert len({values for each in markets for values in each.values}) > 100
    for each in markets:
        assert 10 <= even_gain(each.stocks, each.values) <= 13
        other = GAME.engine.view(replace(each, values=(each.values[0], (1, 1, 1))), 0)
        assert (other, GAME.par(other)) == (GAME.engine.view(each, 0), other.worth + 12)


def test_par_and_the_best_score_go_by_what_was_gained(game):
    gains = []
    for seed in SEEDS[:8]:
        runner = play(GAME, seed, market.talks_and_bargains)
        view = runner.view(0)
        gains.append(view.worth - worth(view.opening[0], view.values))
        told = game.emit(FinishGame(GAME.id, seed, 2, tuple(runner.moves), 9, today(game))).facts[0]
        assert (told.score, told.par) == (view.worth, gains[-1] >= 12)
    assert min(gains) < 12 <= max(gains) == best_score(game.save, GAME)


def test_an_offer_or_a_claim_tells_a_trader_what_you_value():
    def cloth(runner):
        return Reading(runner.view(1), runner.talk, 6, wary=True).their_gain((0, 1, -1))

    offered = stall("Odile")
    offered.play(0, offer_move((0, -2, 1)))
    assert cloth(stall("Odile", "I can spare cloth")) < cloth(stall("Odile")) < cloth(offered)
    assert cloth(stall("Odile")) < cloth(stall("Odile", "I want cloth"))


def test_bram_and_rook_tell_the_truth_and_odile_the_opposite():
    def told(name):
        talk = stall(name, "what do you want?", "what can you spare?").talk
        return [line.phrase.values["good"] for line in talk if kind_of(line) in ("tell", "cheap")]

    assert told("Bram") == told("Rook") == told("Odile")[::-1] == ["apples", "cloth"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("line", ["too expensive", "this is my final offer"])
def test_haggling_and_a_last_offer_win_trades_that_silence_does_not(name, line):
    def best(*lines):
        trades = [(-2, bread, cloth) for bread in (0, 1, 2) for cloth in range(1, 7)]
        return sum(taken(stall(name, *lines), change) for change in trades)

    assert best(line) > best()


def test_telling_bram_what_you_value_brings_better_offers():
    def offered(seed, *, told):
        values, goods = GAME.engine.setup(seed, 2).values[0], ("apples", "bread", "cloth")
        most, least = (goods[values.index(end(values))] for end in (max, min))
        runner = stall("Bram", *[f"my {least} for your {most}?"] * told, seed=seed)
        runner.play(0, {"action": "pass"})
        runner.run()
        view = runner.view(0)
        return view.gain(view.offer.change(0))

    told, silent = (mean(offered(seed, told=each) for seed in SEEDS) for each in (True, False))
    assert told > silent


@pytest.mark.parametrize(("name", "caught"), [("Odile", True), ("Rook", True), ("Bram", False)])
def test_asking_for_what_you_said_you_could_spare_is_noticed(name, caught):
    runner = stall(name, "I don't want cloth")
    taken(runner, (-1, 0, 6))
    assert ("fib" in map(kind_of, runner.talk)) == caught


def test_traders_never_trade_at_a_loss_and_say_why_they_refuse():
    heard = set()
    for seed in SEEDS:
        rolls = Stream(seed)
        runner = stall(rolls.pick(NAMES), seed=seed)
        while not runner.outcome:
            view = runner.view(0)
            runner.say(0, rolls.pick(GAME.engine.quick_phrases(view)))
            change = tuple(
                rolls.between(-mine, theirs) for mine, theirs in zip(*view.stocks, strict=True)
            )
            before = runner.view(1).worth
            runner.play(0, offer_move(change) if any(change) else {"action": "pass"})
            runner.run()
            assert runner.view(1).worth >= before
        assert len(runner.talk) < 40
        heard |= set(map(kind_of, runner.talk))
    assert {"insulted", "close", "lopsided", "caught", "sold"} <= heard
