import pytest
from PySide6.QtWidgets import QLabel

from app.poc.collection.library import Start
from app.poc.modes.expedition.commands import BuyCase
from app.ui.base.routes import Place
from tests.support import best_choice, field_family_team


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("puzzle"))
    field_family_team(game)
    ui = open_window(game)
    ui.click("League")
    return ui


def test_the_builder_dims_what_a_cup_bars_and_says_why(ui, game):
    team = game.player.team
    ui.click("Picking for: Family Cup")
    ui.click("Team place 1")
    assert all(slot.dimmed == (slot.card.rating > 7) for slot in ui.front.grid.slots)
    ui.press("End", "Return")
    assert "this cup admits up to 7" in ui.words()
    assert game.player.team == team
    first = ui.front.grid.slots[0].card.id
    ui.press("Home", "Return")
    assert (first in game.player.team) != (first == team[0])


def test_a_cup_round_is_played_by_keyboard_and_replayed(ui, game):
    ui.click("Enter the Family Cup")
    ui.press("Return", "3")
    assert ui.page.moves[2].flag.startswith("Ready in")
    ui.page.moves[2].setFocus()
    assert "cooling down" in ui.page.sidebar.explained
    while game.player.match:
        ui.press(str(best_choice(game)))
    ui.press("Return")
    assert ui.place is Place.CUP
    ui.go(Place.RECORD)
    ui.click("Show: Battles")
    ui.click("Replay battle")
    while not ui.page.controls.step.barred:
        ui.press("Right")
    assert any(plate.hp == 0 for plate in ui.page.arena.plates.values())


def test_an_expedition_shows_the_catch_chance_and_throws_a_case(ui, game):
    game.emit(BuyCase("steel"))
    ui.click("Set out")
    assert "% to catch it" in ui.control("Steel case ×1").accessibleDescription()
    assert ui.control("Paper sleeve").barred
    ui.press("E")
    assert game.player.cases["steel"] == 0
    assert "Steel case:" in ui.page.log.toPlainText()
    while game.player.match:
        ui.press("Return")
    ui.go(Place.RECORD)
    ui.click("Show: Battles")
    ui.click("Replay battle")
    ui.press("Right")
    assert "Steel case:" in ui.page.log.toPlainText()


def test_setting_out_with_no_case_asks_first(ui, game):
    ui.click("Set out")
    ui.press("Return")
    assert (ui.place, game.player.match) == (Place.SHOP, None)


def test_a_running_cup_keeps_its_button(ui):
    ui.click("Enter the Family Cup")
    ui.go(Place.LEAGUE)
    assert "Family Cup" in [
        each.text() for each in ui.control("Carry on").parent().findChildren(QLabel)
    ]
