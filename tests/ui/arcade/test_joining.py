import re

import pytest

from app.play.arcade import remote_session
from app.play.arcade.catalog import built_in
from app.play.arcade.remote_session import RemoteSession, open_table, open_tables
from app.ui.arcade.join_server import JoinSheet
from app.ui.base.routes import Place
from tests.server.serving import dead_port, serving

DICE = built_in()["lucky-hand"]


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture
def look(ui, monkeypatch):
    def look(port, words):
        monkeypatch.setattr(remote_session, "USUAL_PORT", port)
        ui.hub.cover(JoinSheet(ui.hub, DICE))
        ui.wait_for(words)

    return look


def test_it_says_how_to_start_a_server_and_takes_another_port(ui, look, server):
    with dead_port() as port:
        look(port, f"gamr serve --port {port}")
    for typed, words in (("x", "A port is a number"), (server.port, "No table is open")):
        ui.front.port.setFocus()
        ui.front.port.selectAll()
        ui.type(str(typed))
        ui.press("Return")
        ui.wait_for(words)


def test_a_new_table_starts_with_bots(ui, look, server):
    look(server.port, "No table is open")
    ui.press("Return")
    ui.wait_for("Waiting for players")
    ui.click("Start with bots")
    assert ui.place is Place.TABLE and not ui.window.overlays
    assert ui.page.seated.names[1] in [bot.name for bot in DICE.engine.bots]


def test_it_waits_until_the_table_is_full(ui, look, server):
    table = open_table(server.port, DICE, 60)
    open_table(server.port, built_in()["shared-well"], 60)
    look(server.port, table.id)
    assert ui.words().count("seats taken") == 1
    ui.click(f"Join table {table.id}")
    ui.wait_for("Waiting for players")
    others = [RemoteSession(DICE, server.port, table.id, name) for name in ("Bo", "Cy")]
    ui.qtbot.waitUntil(lambda: ui.place is Place.TABLE, timeout=60_000)
    assert ui.page.names == ["You", "Bo", "Cy"]
    others[0].say("Good morning")
    ui.qtbot.waitUntil(lambda: len(ui.page.seated.talk) == 1, timeout=60_000)


def test_cancelling_frees_the_seat(ui, look, server):
    look(server.port, "No table is open")
    ui.click("Open a new table")
    ui.wait_for("Waiting for players")
    ui.press("Escape")
    assert not ui.window.overlays
    assert [seat.name for seat in open_tables(server.port, DICE)[0].seats] == [None] * 3


def test_a_served_game_shows_its_deadline_and_is_finished_through_the_board(ui, server):
    well = built_in()["shared-well"]
    seated = RemoteSession(well, server.port, open_table(server.port, well, 600).id, "Me")
    seated.start()
    ui.go(Place.TABLE, seated)
    assert re.search(r"\((10|9):\d\d\)$", ui.page.status())
    for _ in range(40):
        if not seated.outcome:
            ui.press("5", "Return")
    assert seated.outcome.scores[seated.seat] > 0
