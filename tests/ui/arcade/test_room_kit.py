import gc
from contextlib import contextmanager

import pytest
from PySide6.QtGui import QGuiApplication
from wakepy import keep

from app.play.arcade.catalog import built_in
from app.play.arcade.house import House
from app.play.arcade.local_session import LocalSession
from app.ui.base.routes import Place
from app.ui.live.seats import SeatCard, Seating


def test_house_rules_are_chosen_in_the_foyer_and_resumed_from_it(ui):
    ui.go(Place.FOYER, built_in()["lucky-hand"])
    ui.click("House rules")
    ui.click("Seat 2: Buck")
    ui.click("Hands: 3")
    assert [seat.name for seat in ui.front.findChildren(SeatCard)] == ["You", "Buck", "Tally"]
    ui.click("Start")
    first = ui.page.seated
    assert (first.names[1:], first.view.hands) == (["Buck", "Tally"], 3)
    ui.until(lambda: first.to_act == (0,))
    ui.press("C")
    ui.go(Place.FOYER, built_in()["lucky-hand"])
    ui.click("Resume house game")
    assert (ui.page.seated.view.dice, ui.page.seated.house) == (first.view.dice, first.house)


def test_an_abandoned_house_game_makes_way_for_another_and_leaves_no_event(ui):
    game, house = built_in()["market-day"], House(("Bram",), {"turns": 3})
    LocalSession(ui.game, game, house=house).play({"action": "pass"})
    events = ui.game.save.head.length
    ui.go(Place.FOYER, game)
    ui.click("Abandon…")
    ui.press("Return")  # cancels
    ui.click("Abandon…")
    ui.click("Abandon")
    ui.click("House rules")
    ui.click("Start")
    assert (ui.page.seated.house, ui.page.seated.moves) == (house, 0)
    assert ui.game.save.head.length == events


def test_market_day_under_house_rules_counts_its_own_turns_and_has_no_par(ui):
    house = House(("Bram",), {"turns": 3})
    ui.go(Place.TABLE, LocalSession(ui.game, built_in()["market-day"], house=house))
    assert ui.page.board.turns_each == 3
    assert "par" not in ui.page.plates[-1].accessibleName()


def test_a_result_is_shared_as_a_picture_or_as_text(ui):
    house = House(("Bram",), {"turns": 3})
    session = LocalSession(ui.game, built_in()["market-day"], seed="share", house=house)
    while not session.closed:
        if not session.advance():
            session.play({"action": "pass"})
    ui.go(Place.TABLE, session)
    ui.until(lambda: ui.window.overlays)
    ui.click("Share result")
    ui.click("Copy picture")
    assert QGuiApplication.clipboard().image().size().toTuple() == (1200, 630)
    ui.click("Share result")
    ui.click("Copy text")
    text = QGuiApplication.clipboard().text()
    assert "Me +0 · Bram +0" in text and "Turns each: 3" in text
    ui.click("Close")
    ui.click("See result")
    ui.click("Play again")
    assert ui.page.seated.house == house and not ui.page.seated.closed


def test_the_screen_stays_awake_at_a_table_of_bots(ui, monkeypatch):
    awake = []

    @contextmanager
    def presenting(**_):
        awake.append(True)
        yield
        awake.pop()

    monkeypatch.setattr(keep, "presenting", presenting)
    ui.go(Place.TABLE, LocalSession(ui.game, built_in()["shared-well"]))
    ui.until(lambda: awake)
    ui.go(Place.SHELF)
    ui.until(lambda: not awake)
    assert gc.isenabled()


@pytest.mark.parametrize("yours", range(4))
def test_you_sit_at_the_bottom_and_the_next_seat_is_on_your_left(ui, yours):
    cards = [SeatCard(ui.hub.table, seat, "Ada", "") for seat in range(4)]
    seating = Seating(ui.hub.table, cards, yours)
    seating.grab()
    you, left, across, right = (cards[(yours + step) % 4].geometry() for step in range(4))
    assert across.bottom() < left.top() and left.bottom() < you.top()
    assert left.x() < you.x() < right.x()


@pytest.mark.parametrize("house", [None, House(("Maud", "Pip", "Flint"), {"water": 30})])
def test_the_well_shows_its_par_only_in_a_scored_game(ui, house):
    ui.go(Place.TABLE, LocalSession(ui.game, built_in()["shared-well"], house=house))
    assert ("par" in ui.page.plates[-1].accessibleName()) == (house is None)
