from collections import Counter
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from app.arcade import IllegalMove, Line, Phrase, Stream
from app.arcade.game import ArcadeGame
from app.arcade.market_day import ENGINE
from app.arcade.market_day.rules import Market, MarketView, offer_move, play
from app.arcade.market_day.stalls import even_gain, fair_values, worth
from app.arcade.market_day.trio.talk import APPEALS
from app.arcade.runner import Record, Runner, seat_bots
from app.content.rulesets import ruleset

GAME = ArcadeGame.under(ruleset("classic-1"), "market-day")
STOCKS = (6, 4, 2), (2, 4, 6)
MARKET = Market(STOCKS, STOCKS, ((2, 4, 4), (5, 2, 3)))
PASS, ACCEPT = {"action": "pass"}, {"action": "accept"}
SWAP = {"action": "offer", "give": {"apples": 2}, "get": {"bread": 3}}
BOTS = {bot.name: bot for bot in ENGINE.bots}
SEEDS = list(map(str, range(200)))


def after(*moves, market=MARKET):
    for move in moves:
        market = play(market, ENGINE.to_act(market)[0], move)
    return market


def random_move(view, rolls):
    action = rolls.pick(view.actions)
    while action == "offer":
        limits = zip(view.stocks[view.seat], view.stocks[1 - view.seat], strict=True)
        if any(change := tuple(rolls.between(-mine, theirs) for mine, theirs in limits)):
            return offer_move(change)
    return {"action": action}


def score(seed, bot):
    """Seat 0's score against the seed's trader. With no bot, it plays at random."""
    other = seat_bots(GAME, seed, [True, False])[1]
    runner, rolls = Runner(GAME, Record("market-day", seed, (bot, other))), Stream(seed)
    runner.run()
    while not runner.outcome:
        runner.play(0, random_move(runner.view(0), rolls))
        runner.run()
    return runner.outcome.scores[0]


def reply(name, market, *phrases):
    talk = [Line(0, "", 0, phrase) for phrase in phrases]
    return BOTS[name].move(ENGINE.view(market, 1), talk, Stream("reply"))


def words(name, market, *phrases):
    talk = [Line(0, "", len(market.history), phrase) for phrase in phrases]
    return BOTS[name].speak(ENGINE.view(market, 1), talk, Stream("reply"))


def test_an_offer_replaces_another_outlasts_a_pass_and_trades_at_once():
    assert after(SWAP, SWAP).offer.seat == 1
    assert after(SWAP, PASS).offer.give == (2, 0, 0)
    market = after(SWAP, ACCEPT)
    assert (market.stocks, market.offer) == (((4, 7, 2), (4, 1, 6)), None)
    assert ENGINE.outcome(after(PASS, PASS, market=market)).scores == (44, 40)


def test_eight_turns_each_close_the_market_and_reveal_the_values():
    market = after(*[SWAP] * 15)
    view = ENGINE.view(market, 0)
    assert (view.turns_left, view.their_values, view.over) == ((0, 1), None, False)
    assert ENGINE.view(after(SWAP, market=market), 0).their_values == (5, 2, 3)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ([{"action": "offer", "give": {"silk": 1}}], "not sold here"),
        ([{"action": "offer"}], "at least one good"),
        ([{"action": "offer", "give": {"bread": 0}}], "at least one good"),
        ([{"action": "offer", "give": {"bread": 1}, "get": {"bread": 1}}], "at least one good"),
        ([offer_move((-7, 1, 0))], "Your stock of apples is only 6"),
        ([offer_move((3, -1, 0))], "Their stock of apples is only 2"),
        ([ACCEPT], "no open offer"),
        ([SWAP, PASS, ACCEPT], "your own offer"),
    ],
)
def test_illegal_moves(moves, why):
    with pytest.raises(IllegalMove, match=why):
        after(*moves)


def test_every_deal_is_fair_and_the_other_traders_values_stay_hidden():
    for seed in map(str, range(1000)):
        market, rolls = ENGINE.setup(seed, 2), Stream(seed)
        assert list(map(worth, market.stocks, market.values)) == [36, 36]
        assert all(1 <= value <= 5 for values in market.values for value in values)
        assert even_gain(market.stocks, market.values) >= 6
        for _ in range(rolls.below(16)):
            seat = ENGINE.to_act(market)[0]
            moved = play(market, seat, random_move(ENGINE.view(market, seat), rolls))
            market = moved if ENGINE.to_act(moved) else market
        for seat in (0, 1):
            values = tuple(market.values[seat] if each == seat else (1, 1, 1) for each in (0, 1))
            assert sum(pair[seat] == values[seat] for pair in fair_values(market.opening)) > 1
            view = ENGINE.view(market, seat)
            assert ENGINE.view(replace(market, values=values), seat) == view
        assert msgspec.convert(msgspec.to_builtins(view), MarketView) == view


def test_the_best_bot_clearly_outscores_a_random_player():
    best = mean(score(seed, ENGINE.bots[0].name) for seed in SEEDS)
    assert best > 42
    assert best > mean(score(seed, None) for seed in SEEDS) * 1.5


def test_bram_tells_the_truth_and_odile_lies():
    assert words("Bram", MARKET, Phrase("ask")).values == {"good": "apples"}
    assert words("Odile", MARKET, Phrase("ask")).values == {"good": "bread"}


@pytest.mark.parametrize("name", BOTS)
def test_haggling_wins_better_offers(name):
    def offered(seed, *phrases):
        market = after(PASS, market=ENGINE.setup(seed, 2))
        offer = after(reply(name, market, *phrases), market=market).offer
        return worth(offer.change(0), market.values[0])

    plain = mean(offered(seed) for seed in SEEDS)
    assert mean(offered(seed, Phrase("haggle")) for seed in SEEDS) > plain + 0.5
    assert words(name, MARKET, Phrase("haggle")).cue.endswith("yield")
    assert words(name, MARKET, *[Phrase("haggle")] * 3).cue.endswith("firm")


def test_haggling_sweetens_the_offer_on_the_table():
    market = after(SWAP, offer_move((3, -2, 0)), PASS)
    talk = [Line(0, "", 2, Phrase("haggle"))]
    move = BOTS["Bram"].move(ENGINE.view(market, 1), talk, Stream("reply"))
    assert move == offer_move((3, -3, 0))


@pytest.mark.parametrize("name", BOTS)
def test_a_trader_offers_more_of_what_you_want_than_of_what_you_can_spare(name):
    def cloth(cue):
        markets = [after(PASS, market=ENGINE.setup(seed, 2)) for seed in SEEDS]
        moves = [reply(name, market, Phrase(cue, {"good": "cloth"})) for market in markets]
        return sum(move["give"].get("cloth", 0) - move["get"].get("cloth", 0) for move in moves)

    assert cloth("want") > cloth("spare") + 50


@pytest.mark.parametrize("name", ["Odile", "Rook"])
def test_a_last_offer_works_unless_it_was_a_bluff(name):
    market = after(SWAP)
    assert reply(name, market)["action"] == "offer"
    assert reply(name, market, Phrase("final")) == ACCEPT
    again = after(offer_move((-1, 2, 0)), offer_move((1, -1, 0)), SWAP)
    assert reply(name, again, Phrase("final"))["action"] == "offer"
    talk = [Line(0, "", 0, Phrase("final")), Line(1, "", 0, Phrase(f"{name.lower()}-heed"))]
    assert BOTS[name].speak(ENGINE.view(again, 1), talk, Stream("")).cue.endswith("caught")


def test_an_insult_puts_rooks_price_up():
    insult, good = offer_move((0, 3, 0)), offer_move((-2, 0, 1))
    assert words("Rook", after(insult)).cue == "rook-insulted"
    assert reply("Rook", after(SWAP, SWAP, good)) == ACCEPT
    assert reply("Rook", after(insult, SWAP, good)) != ACCEPT


def test_bots_speak_sparingly_never_repeat_in_a_round_and_never_trade_at_a_loss():
    heard = set()
    for seed in SEEDS:
        bots, rolls = seat_bots(GAME, seed, [True, False]), Stream(seed)
        runner, chatty = Runner(GAME, Record("market-day", seed, bots)), int(seed) % 2
        runner.run()
        while not runner.outcome:
            view = runner.view(0)
            for _ in range(3 * chatty):
                runner.say(0, rolls.pick(ENGINE.quick_phrases(view)))
                runner.run()
            wise = ENGINE.bots[0].move(view, (), rolls)
            runner.play(0, wise if rolls.chance(70) else random_move(view, rolls))
            runner.run()
        lines = [line for line in runner.talk if line.seat]
        assert max(Counter((line.after // 2, line.text) for line in lines).values(), default=1) == 1
        assert chatty or len(lines) <= 7
        assert runner.outcome.scores[1] >= 36
        heard |= {line.phrase.cue for line in lines}
    assert set(ENGINE.phrases) - heard == set(APPEALS)


def test_a_claim_about_an_unknown_good_is_ignored():
    silk = Phrase("want", {"good": "silk"})
    assert words("Bram", MARKET, silk) is None
    assert reply("Bram", after(PASS), silk) == reply("Bram", after(PASS))
