import re

import pytest

from app.play.arcade import wire
from app.play.arcade.catalog import built_in
from app.play.arcade.remote_session import RemoteSession, State
from app.play.arcade.served_table import open_table, open_tables
from app.poc.sharing.names import SetName
from app.ui.base.routes import Place
from tests.live import hear
from tests.server.serving import dead_port, serving

DICE, WELL = built_in()["lucky-hand"], built_in()["shared-well"]


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture
def look(ui, monkeypatch):
    def look(port, words, arcade_game=DICE):
        monkeypatch.setattr(wire, "USUAL_PORT", port)
        ui.game.emit(SetName("Ada"))
        ui.go(Place.FOYER, arcade_game)
        ui.click("Join a served table")
        ui.wait_for(words)

    return look


def sit(server, table, name):
    session = RemoteSession(DICE, wire.Endpoint(server.port), table.id, name)
    hear(session, lambda: session.state is State.LIVE)
    return session


def test_it_says_how_to_start_a_server_and_takes_another_port(ui, look, server):
    with dead_port() as port:
        look(port, f"gamr serve --port {port}")
    for typed, words in (("x", "A port is a number"), (server.port, "No table is open")):
        ui.front.port.setFocus()
        ui.front.port.selectAll()
        ui.type(str(typed))
        ui.press("Return")
        ui.wait_for(words)


def test_the_list_names_people_and_the_room_waits_until_the_table_is_full(ui, look, server):
    table = open_table(server.port, DICE, 60)
    open_table(server.port, WELL, 60)
    bo = sit(server, table, "Bo")
    look(server.port, table.id)
    assert ui.words().count("seats taken") == 1 and "Bo" in ui.words().splitlines()
    ui.click(f"Join table {table.id}")
    ui.wait_for("Waiting for players")
    cy = sit(server, table, "Cy")
    ui.until(lambda: ui.place is Place.TABLE)
    assert ui.page.names == cy.names == ["Bo", "Ada", "Cy"]
    bo.say("Good morning")
    ui.until(lambda: "Bo: Good morning" in ui.page.log.toPlainText())


def test_going_back_frees_the_seat(ui, look, server):
    look(server.port, "No table is open")
    ui.click("Open a new table")
    ui.wait_for("Waiting for players")
    ui.press("Escape")
    assert ui.place is Place.FOYER and not ui.window.overlays
    ui.until(lambda: open_tables(server.port, DICE)[0].names == [""] * 3)


def test_a_new_table_starts_with_bots_shows_its_deadline_and_is_finished(ui, look, server):
    look(server.port, "No table is open", WELL)
    ui.press("Return")
    ui.wait_for("Waiting for players")
    ui.click("Start with bots")
    ui.until(lambda: ui.place is Place.TABLE)
    seated = ui.page.seated
    assert seated.names[1] in [bot.name for bot in WELL.engine.bots]
    assert re.search(r"\((2:00|1:\d\d)\)$", ui.page.status())
    while not seated.outcome:
        ui.press("5", "Return")
        ui.until(lambda: seated.seat in seated.to_act or seated.outcome)
    assert seated.outcome.scores[seated.seat] > 0
