"""An invite in the window: the question, the card, and what goes wrong."""

import gc
import socket
import threading
from contextlib import contextmanager

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication
from wakepy import keep

from app.core.errors import Refusal
from app.play.arcade.catalog import built_in
from app.ui.base.routes import Place
from app.ui.links.card_picture import link_in_picture
from app.ui.live import addresses
from app.ui.live.addresses import Address, own_addresses, worth_offering
from app.ui.live.invite_card import invite_card
from tests.live import Line, hosted, sit

WELL = built_in()["shared-well"]


@pytest.fixture
def hosting():
    with hosted(WELL) as hosting:
        hosting.host = sit(hosting.invite, "Ada")
        yield hosting


def test_nothing_connects_until_the_guest_says_so_and_enter_does_not(player, hosting):
    bo = player("Bo")
    with Line(hosting.invite.port) as line:
        bo.window.receive_when_free(replace(hosting.invite, port=line.port, host="<b>A").link)
        assert f"This will connect to 127.0.0.1:{line.port}. Join?" in bo.words()
        assert "<b>A invites you to Shared Well" in bo.words()
        bo.press("Return")
        assert bo.window.overlays and not line.calls
        bo.press("J")
        bo.wait_for("Waiting for Ada to start")
        assert line.calls


def test_bad_invites_get_a_plain_message_and_change_nothing(player, hosting, paste):
    bo, invite = player("Bo"), hosting.invite
    head = bo.game.save.head
    for link, connects, words in (
        (invite.link[:-20], False, "cut short"),
        (replace(invite, game="from-the-future").link, False, "newer version"),
        (replace(invite, secret=bytes(16)).link, True, "does not accept that invite"),
        (replace(invite, fingerprint=bytes(32)).link, True, "not the one that made the invite"),
    ):
        paste(bo, link)
        if connects:
            bo.click("Join")
        bo.wait_for(words)
        bo.press("Return")
        assert (bo.place, bo.window.overlays, bo.hub.hold) == (Place.SHELF, [], None)
    hosting.host.advance()
    assert bo.game.save.head == head and hosting.host.names == ["Ada", "", "", ""]


def test_the_window_never_touches_the_network_and_shows_a_dead_table_as_ended(
    player, hosting, join, monkeypatch
):
    bo, callers, connect = player("Bo"), set(), socket.create_connection

    def noting(*arguments, **named):
        callers.add(threading.current_thread())
        return connect(*arguments, **named)

    monkeypatch.setattr(socket, "create_connection", noting)
    with Line(hosting.invite.port) as line:
        join(bo, replace(hosting.invite, port=line.port).link)
        hosting.host.start()
        bo.until(lambda: bo.place is Place.TABLE)
        line.hung = True
        bo.press("5", "Return")
        assert bo.page.board.draw.barred
    bo.wait_for("The table stopped answering.")
    assert bo.control("Try to rejoin")
    bo.click("Leave")
    assert bo.place is Place.FOYER
    assert callers and threading.main_thread() not in callers


def test_quitting_asks_and_the_screen_stays_awake_only_at_a_table(player, host, monkeypatch):
    awake = []

    @contextmanager
    def presenting(**_):
        awake.append(True)
        yield
        awake.pop()

    monkeypatch.setattr(keep, "presenting", presenting)
    ada = player("Ada")
    host(ada, "shared-well")
    ada.until(lambda: awake)
    QApplication.sendEvent(ada.window.windowHandle(), QCloseEvent())
    assert ada.window.isVisible() and "Quit Gamr?" in ada.words()
    hosting = ada.hub.hold.hosting
    ada.click("Quit")
    ada.until(lambda: not awake and not hosting.thread.is_alive())
    assert not ada.window.isVisible() and gc.isenabled()


def test_the_share_card_holds_the_invite(ui, hosting):
    card = invite_card(hosting.invite, WELL, ui.hub.table)
    assert link_in_picture(card.scaledToWidth(600)) == hosting.invite.link


def test_the_likeliest_network_is_offered_first_and_loopback_only_as_a_last_resort():
    loopback, vpn = Address("127.0.0.1", "lo"), Address("10.8.0.2", "wg0", virtual=True)
    wifi, wifi6 = Address("192.168.1.4", "wlan0"), Address("fd00::4", "wlan0")
    assert worth_offering([loopback, vpn, wifi6, wifi]) == [wifi, vpn]
    assert worth_offering([Address("::1", "lo"), loopback]) == [loopback]


@pytest.mark.parametrize("named", ["0.0.0.0", "::", "localhost", "127.0.0.1,"])
def test_the_variable_cannot_name_every_address_or_a_host(monkeypatch, named):
    monkeypatch.setenv(addresses.VARIABLE, named)
    with pytest.raises(Refusal, match="own addresses"):
        own_addresses()
