import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.dailies import day_text
from app.play.game import today
from app.poc.collection.library import Start
from app.poc.model.days import DAY
from app.poc.modes.playthrough.commands import Abandon, StartRun
from app.poc.modes.playthrough.history import daily_run
from app.ui.base.routes import Place
from tests.support import clear_gauntlet, solve_daily, win_gauntlet_fight


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("puzzle"))
    ui = open_window(game)
    ui.click("Dailies left: 5")
    return ui


def spoken(ui):
    return [each.accessibleName() for each in ui.page.findChildren(QWidget) if each.isVisible()]


@pytest.mark.parametrize(
    ("name", "place"),
    [("Gauntlet", Place.GAUNTLET), ("Playthrough", Place.RUN), ("Maze Runner", Place.PUZZLE)],
)
def test_each_daily_is_one_click_away(ui, name, place):
    ui.click(f"Play: {name}")
    assert ui.place is place
    ui.press("Escape")
    assert ui.place is Place.DAILIES


def test_the_daily_playthrough_is_resumed_and_then_has_a_result(ui, game):
    ui.click("Play: Playthrough")
    ui.press("Escape")
    ui.click("Resume: Playthrough")
    assert (ui.place, daily_run(game.save, today(game)).passed) == (Place.RUN, 0)
    ui.press("Escape")
    game.emit(Abandon())
    ui.settle()
    ui.click("See result: Playthrough")
    assert ui.place is Place.RUN_SUMMARY


def test_the_daily_playthrough_says_why_it_must_wait(ui, game):
    game.emit(StartRun((game.player.active,)))
    ui.settle()
    assert "Finish or abandon" in ui.control("Play: Playthrough").barred


def test_enter_goes_on_to_the_next_daily_and_the_day_is_shared(ui, game):
    assert ui.control("Copy today's result").barred
    clear_gauntlet(game)
    solve_daily(game, "code-lock")
    ui.settle()
    ui.click("Copy today's result")
    assert QGuiApplication.clipboard().text() == day_text(game, today(game))
    assert "2 of 5 played" in ui.words()
    ui.click("See result: Code Lock")
    assert "Unlocked" in ui.words()
    ui.press("Return", "Return")
    assert (ui.page.session.arcade_game.id, ui.page.session.daily) == ("maze-runner", today(game))


def test_midnight_turns_the_page_and_lost_days_are_marked(ui, game, clock):
    first = today(game)
    win_gauntlet_fight(game)
    LocalSession(game, built_in()["tower-builder"], first).keep(give_up=True)
    clock.now += 2 * DAY
    ui.page.tick()
    ui.settle()
    assert "0 of 5 played" in ui.words()
    assert f"{first}, lost" in spoken(ui)
    ui.control("Calendar").pick(4)
    ui.settle()
    ui.click(f"{first}, lost")
    assert "Down it came" in ui.words()
