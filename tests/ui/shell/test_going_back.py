"""Options and the rulebook are asides: going back returns to the game in progress."""

import pytest

from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.poc.collection.library import Start
from app.poc.modes.expedition.commands import SetOut
from app.poc.modes.hunt.commands import Hunt
from app.ui.base.routes import FRESH, Place


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("puzzle"))
    return open_window(game)


@pytest.mark.parametrize(
    ("name", "place"), [("code-lock", Place.PUZZLE), ("market-day", Place.TABLE)]
)
def test_back_from_options_returns_to_an_arcade_game(ui, game, name, place):
    session = LocalSession(game, built_in()[name])
    ui.go(place, session)
    ui.click("Options")
    ui.click("Rulebook")
    ui.press("Escape")
    assert (ui.place, ui.page.subject) == (place, session)
    ui.click("Back")
    assert ui.place is Place.SHELF


@pytest.mark.parametrize(("command", "place"), [(Hunt(), Place.BATTLE), (SetOut(), Place.MATCH)])
def test_back_from_options_returns_to_a_battle_without_dealing_again(ui, game, command, place):
    game.emit(command)
    ui.go(place, FRESH)
    ui.click("Options")
    ui.press("Escape")
    assert (ui.place, ui.page.subject) == (place, None)


def test_a_game_that_was_left_for_another_screen_is_not_returned_to(ui, game):
    ui.go(Place.PUZZLE, LocalSession(game, built_in()["code-lock"]))
    for name in ("Options", "Library", "Options"):
        ui.click(name)
    ui.press("Escape")
    assert ui.place is Place.SHELF
