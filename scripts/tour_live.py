"""The tour's live tables. They listen on loopback only."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec.structs import replace
from PySide6.QtCore import QEventLoop, Qt, QTimer

from app.ledger.identity import Identity
from app.play.arcade.catalog import built_in
from app.play.duel.served import duel_game
from app.play.duel.session import DuelSession
from app.play.game import Game
from app.play.live.seat import take_seat
from app.poc.sharing.names import SetName
from app.store.folder import Folder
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
    until(lambda: window.place is Place.ROOM)
    visit = hub.hold
    guest = take_seat(well, visit.invite, Identity.mint(), "Maximiliana Featherstone")
    until(lambda: visit.session.names[1])
    yield "waiting-room"
    window.receive(replace(visit.invite, host="Maximiliana Featherstone").link)
    yield "invite"
    visit.session.start()
    until(lambda: window.place is Place.TABLE)
    yield "hosted-table"
    hub.back()
    yield "close-the-table"
    guest.close()
    visit.leave()
    with TemporaryDirectory() as folder, closing(Game(Folder(Path(folder)))) as rival:
        rival.emit(SetName("Maximiliana Featherstone"))
        yield from _duel(window, rival)


def _duel(window: Window, rival: Game) -> Iterator[str]:
    hub = window.hub
    with patch.dict(os.environ, {addresses.VARIABLE: "127.0.0.1"}):
        host(hub, duel_game())
    window.overlays[-1].default.click()
    until(lambda: window.place is Place.ROOM)
    visit = hub.hold
    seat = take_seat(duel_game(), visit.invite, rival.identity, rival.player.name)
    until(lambda: visit.session.names[1])
    yield "duel-room"
    visit.session.start()
    until(lambda: seat.advance() and seat.started)
    guest = DuelSession(rival, seat)

    def once(condition: Callable[[], object]) -> None:
        until(lambda: (seat.advance(), guest.keep_up(), condition())[-1])

    once(lambda: guest.player.must_choose and window.overlays)
    yield "duel-line-up"
    guest.player.choose(0)
    window.overlays[-1].keys[Qt.Key.Key_1]()
    once(lambda: guest.player.duel.steps and window.page.default)
    window.page.default.click()
    yield "duel"
    guest.player.give_up()
    once(lambda: visit.session.outcome and window.overlays)
    yield "duel-result"
    seat.close()
    visit.leave()


def until(condition: Callable[[], object]) -> None:
    for _ in range(3000):
        if condition():
            return
        loop = QEventLoop()
        QTimer.singleShot(20, loop.quit)
        loop.exec()
    raise TimeoutError("the table never got that far")
