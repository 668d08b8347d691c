"""Two real windows, each on its own save, at one table on loopback."""

import socket

import pytest
from msgspec.structs import replace

from app.ledger.invites import find_invite
from app.ui.base.routes import Place
from app.ui.live.seats import SeatCard
from tests.live import Line


def seats(ui):
    return [each.name for each in ui.page.findChildren(SeatCard) if each.isVisible()]


def start(ada, *guests):
    ada.until(lambda: sum(map(bool, seats(ada))) == 1 + len(guests))
    ada.activate().click("Start")
    ada.until(lambda: all(each.place is Place.TABLE for each in (ada, *guests)))


def draw(*turns):
    """Each window draws its amount at the well, and the round is settled."""
    rounds = len(turns[0][0].page.seated.view.history)
    for ui, amount in turns:
        ui.until(lambda ui=ui: not ui.page.board.draw.barred)
        ui.activate().press(str(amount), "Return")
    ui.until(lambda: all(len(each.page.board.view.history) > rounds for each, _ in turns))


def test_a_game_is_finished_through_a_drop_and_a_restart(player, open_window, host, join):
    ada, bo = player("Ada"), player("Bo")
    invite = find_invite(host(ada, "shared-well"))
    heads = [each.game.save.head for each in (ada, bo)]
    with Line(invite.port) as line:
        link = replace(invite, port=line.port).link
        join(bo, link)
        assert seats(bo) == ["Ada", "Bo", "", ""]
        ada.wait_for(f"listening on 127.0.0.1:{invite.port} for Bo")
        start(ada, bo)
        assert ada.page.names[:2] == bo.page.names[:2] == ["Ada", "Bo"]
        draw((ada, 4), (bo, 3))

        line.cut = True
        bo.wait_for("The connection has dropped")
        bo.until(lambda: bo.page.board.draw.barred)
        line.cut = False
        bo.wait_for("Connected to")
        draw((ada, 4), (bo, 2))

        bo.close()
        bo = open_window(bo.game)
        join(bo, link)
        assert bo.place is Place.TABLE and bo.page.seated.seat == 1
        while not ada.page.seated.outcome:
            draw((ada, 4), (bo, 1))
        ada.until(lambda: ada.window.overlays and bo.window.overlays)
        asked = [each.asked[:2] for each in bo.page.seated.view.history]
        assert asked == [(4, 3), (4, 2)] + [(4, 1)] * (len(asked) - 2)
        assert ada.page.seated.outcome == bo.page.seated.outcome
        assert [each.game.save.head for each in (ada, bo)] == heads

        bo.activate().click("Play again")
        bo.wait_for("Waiting for Ada to play again")
        ada.wait_for("Bo would like to play again")
        ada.activate().click("Play again")
        ada.until(lambda: not (ada.page.board.view.history or bo.page.board.view.history))
        assert ada.page.names[:2] == bo.page.names[:2] == ["Ada", "Bo"]
        draw((ada, 5), (bo, 6))


def test_leaving_asks_tells_the_others_and_can_be_undone(player, host, join):
    ada, bo = player("Ada"), player("Bo")
    text = host(ada, "shared-well")
    join(bo, text)
    start(ada, bo)
    told = []
    ada.hub.toasting.connect(lambda words, _: told.append(words))
    bo.activate().press("Escape")
    assert "Leave the table?" in bo.words()
    bo.press("Return")
    assert bo.place is Place.TABLE and not bo.window.overlays
    bo.click("Options")
    bo.press("Escape")
    assert bo.place is Place.TABLE and not bo.window.overlays
    bo.click("Library")
    bo.click("Leave")
    assert bo.place is Place.LIBRARY and "Connected to" not in bo.words()
    ada.until(lambda: ada.page.names[1] != "Bo")
    assert any(each.startswith("Bo has left.") for each in told)
    draw((ada, 4))
    join(bo, text)
    ada.until(lambda: ada.page.names[1] == "Bo")
    draw((ada, 4), (bo, 3))


def test_closing_the_table_ends_it_for_guests_and_stops_the_listening(player, host, join):
    ada, bo = player("Ada"), player("Bo")
    invite = find_invite(host(ada, "market-day"))
    join(bo, invite.link)
    start(ada, bo)
    hosting = ada.hub.hold.hosting
    ada.press("Escape")
    assert "The table ends for Bo too" in ada.words()
    ada.click("Close the table")
    assert ada.place is Place.FOYER and "listening" not in ada.words()
    bo.wait_for("Ada has closed the table.")
    assert bo.page.status() == "This table has ended."
    bo.activate().press("Return")
    assert bo.place is Place.FOYER
    ada.until(lambda: not hosting.thread.is_alive())
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((invite.address, invite.port))


def test_the_hosts_house_rules_reach_the_guest_and_the_table(player, host, join):
    ada, bo = player("Ada"), player("Bo")
    join(bo, host(ada, "shared-well"))
    ada.until(lambda: "Bo" in seats(ada))
    ada.activate().click("Turn clock: No clock")
    bo.wait_for("No clock")
    ada.click("Table talk: Silence")
    bo.wait_for("Silence")
    start(ada, bo)
    assert bo.page.seated.seconds_left is None
    assert bo.page.phrases.barred and not bo.page.chat.isEnabled()
