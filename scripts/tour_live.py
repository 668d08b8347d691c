"""The tour's live tables. They listen on loopback only."""

import os
from collections.abc import Callable, Iterator
from unittest.mock import patch

from msgspec.structs import replace
from PySide6.QtCore import QEventLoop, QTimer

from app.ledger.identity import Identity
from app.play.arcade.catalog import built_in
from app.play.live.seat import take_seat
from app.poc.sharing.names import SetName
from app.ui.base.routes import Place
from app.ui.live import addresses
from app.ui.live.hosting import host
from app.ui.shell.window import Window


def live_tables(window: Window) -> Iterator[str]:
    hub, well = window.hub, built_in()["shared-well"]
    if not hub.game.player.name:
        hub.game.emit(SetName("Ada"))
    hub.go(Place.FOYER, well)
    with patch.dict(os.environ, {addresses.VARIABLE: "127.0.0.1"}):
        host(hub, well)
    yield "host"
    window.overlays[-1].default.click()
    _until(lambda: window.place is Place.ROOM)
    visit = hub.hold
    guest = take_seat(well, visit.invite, Identity.mint(), "Maximiliana Featherstone")
    _until(lambda: visit.session.names[1])
    yield "waiting-room"
    window.receive(replace(visit.invite, host="Maximiliana Featherstone").link)
    yield "invite"
    visit.session.start()
    _until(lambda: window.place is Place.TABLE)
    yield "hosted-table"
    hub.back()
    yield "close-the-table"
    guest.close()
    visit.leave()


def _until(condition: Callable[[], object]) -> None:
    for _ in range(3000):
        if condition():
            return
        loop = QEventLoop()
        QTimer.singleShot(20, loop.quit)
        loop.exec()
    raise TimeoutError("the table never got that far")
