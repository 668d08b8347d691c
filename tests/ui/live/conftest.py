import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from app.play.arcade import courier
from app.play.arcade.catalog import built_in
from app.poc.sharing.names import SetName
from app.ui.base.routes import Place


@pytest.fixture(autouse=True)
def brisk_couriers(monkeypatch):
    monkeypatch.setattr(courier, "RETRY", 0.05)
    monkeypatch.setattr(courier, "GIVE_UP_IF_REFUSED", 0.2)


@pytest.fixture
def player(friend, open_window):
    """A window of its own on a save of its own."""

    def player(name, **options):
        game = friend(name, "puzzle")
        game.emit(SetName(name))
        return open_window(game, **options)

    return player


@pytest.fixture
def host():
    """Hosts a game from its foyer, and gives the text that Copy invite copies."""

    def host(ui, game):
        ui.activate().go(Place.FOYER, built_in()[game])
        ui.click("Host for friends")
        ui.click("Host on 127.0.0.1")
        ui.until(lambda: ui.place is Place.ROOM)
        ui.click("Copy invite")
        return QGuiApplication.clipboard().text()

    return host


@pytest.fixture
def paste():
    def paste(ui, text):
        QGuiApplication.clipboard().setText(text)
        ui.activate().press("V", holding=Qt.KeyboardModifier.ControlModifier)

    return paste


@pytest.fixture
def join(paste):
    def join(ui, text):
        paste(ui, text)
        ui.click("Join")
        ui.until(lambda: not ui.window.overlays and ui.hub.hold)

    return join
