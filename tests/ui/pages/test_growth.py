from datetime import timedelta

import pytest
from PySide6.QtGui import QGuiApplication

from app.play.autoplay import autoplay
from app.poc.collection.library import Start, best_by_genre
from app.poc.modes.gauntlet.runs import pairings, run_of
from app.ui.base.routes import Place


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("rpg"))
    return open_window(game)


def best(game):
    return max(best_by_genre(game.save).values(), key=lambda each: each.level).card.id


def test_a_double_click_trains_once(open_window, game):
    game.emit(Start("rpg"))
    list(autoplay(game, 25))
    ui = open_window(game)
    card, gold = best(game), game.player.gold
    ui.go(Place.CARD, card)
    ui.click("Train ATK", double=True)
    assert (game.save.fighter(card).training.atk, game.player.gold) == (1, gold - 15)
    assert not ui.control("Train ATK").barred


def test_the_card_page_says_why_things_are_locked(ui, game):
    ui.go(Place.CARD, "undertale")
    ui.click("Train HP")
    ui.click("Evolve")
    assert {"Rank 2 needs level 6.", "Stage II needs level 12."} <= set(ui.words().splitlines())
    assert game.player.gold == 85


def test_evolving_is_celebrated(open_window, game):
    game.emit(Start("rpg"))
    while game.player.best_level < 12:
        list(autoplay(game, 10))
    ui = open_window(game)
    ui.go(Place.CARD, best(game))
    ui.click("Evolve")
    assert "evolves to stage II" in ui.front.accessibleName()
    assert game.save.fighter(best(game)).stage == 2


def test_the_shop_sells_one_lure_at_a_time(ui, game):
    ui.click("Shop")
    assert ui.control("Buy Collector's lure").barred == "That costs 120 gold, and you have 100."
    ui.click("Buy Horror lure", double=True)
    assert (game.player.gold, game.player.lure.genre) == (70, "horror")


def test_a_gauntlet_is_cleared_by_keyboard_and_its_result_copied(ui, game, clock):
    ui.click("Gauntlet")
    for _ in range(200):
        if ui.place is Place.GAUNTLET and run_of(game.save, clock().date()).cleared:
            break
        ui.press("Return")
    ui.click("Copy result")
    assert QGuiApplication.clipboard().text().startswith("Gamr Gauntlet 2027-03-01\n")
    assert "Streak: 1" in ui.words()


def test_a_fighter_is_picked_for_a_gauntlet_fight(ui, game):
    ui.go(Place.GAUNTLET)
    ui.click("Change the fighter for fight 1")
    ui.press("Right", "Return", "Return")
    assert game.player.encounter.battle.you.card.id == "undertale"


def test_the_gauntlet_rolls_over_while_it_is_open(ui, game, clock, qtbot):
    ui.go(Place.GAUNTLET)
    assert "Next run in 12 h 00 min" in ui.words()
    clock.now += timedelta(hours=13)
    ui.wait_for("Next run in 23 h 00 min")
    assert pairings(game.rules, clock().date())[0].loaner.name in ui.words()


def test_a_past_battle_is_stepped_through_and_played(ui, game, qtbot):
    list(autoplay(game, 1))
    ui.go(Place.RECORD)
    ui.click("Show: Battles")
    ui.click("Replay battle 1")
    plates = ui.page.arena.plates.values()
    ui.press("Right")
    assert "uses" in ui.page.log.toPlainText()
    ui.press("Left")
    assert all(plate.hp == plate.combatant.stats.hp for plate in plates)
    ui.press("Return")
    qtbot.waitUntil(lambda: any(plate.hp == 0 for plate in plates), timeout=60_000)
    ui.press("Escape")
    assert ui.place is Place.RECORD
