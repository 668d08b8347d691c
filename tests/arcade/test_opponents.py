"""A short run of `scripts.arcade_study`, whose full figures are in the games' pages."""

from statistics import mean

import pytest

from app.play.arcade.catalog import built_in
from scripts.arcade_study import lucky, market, well
from scripts.arcade_study.table import made_par, play


def games(game, player, count):
    return [play(built_in()[game], f"test/{number}", player) for number in range(count)]


@pytest.mark.parametrize("amount", range(5, 11))
def test_no_fixed_draw_solves_the_well(amount):
    assert mean(map(made_par, games("shared-well", well.always(amount), 12))) <= 0.25


def test_reading_the_table_makes_par_at_the_well():
    assert mean(map(made_par, games("shared-well", well.reader, 30))) >= 0.6


def test_only_accepting_seldom_makes_par_and_most_of_brams_offers_gain_both():
    idle = games("market-day", market.accepts_any_gain, 90)
    assert mean(map(made_par, idle)) <= 0.25
    assert mean(map(made_par, games("market-day", market.talks_and_bargains, 30))) >= 0.4
    brams = [each for each in idle if "Bram" in each.bots]
    assert mean(both for each in brams for both in market.offers_that_gain_both(each)) > 0.7


@pytest.mark.parametrize("name", lucky.PLAYERS)
def test_lucky_hands_bots_beat_a_player_who_ignores_the_dice(name):
    assert mean(each.result.scores[0] for each in games("lucky-hand", lucky.PLAYERS[name], 60)) < 18
