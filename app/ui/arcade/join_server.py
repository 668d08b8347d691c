"""Finding a table of `gamr serve` with a seat free."""

import secrets
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLineEdit, QWidget

from app.arcade.game import ArcadeGame
from app.core.errors import GamrError
from app.play.arcade import wire
from app.play.arcade.remote_session import RemoteSession
from app.play.arcade.served_table import ServedTable, open_table, open_tables
from app.play.arcade.wire import Endpoint, NoServer
from app.ui.base.hub import Hub
from app.ui.i18n.words import game_name, reason, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.layout import STRETCH, Panel, Part, column, discard, holding, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import announce, kicker, label, lead, note, strong, title
from app.ui.live.door import Door

MOST_LISTED, TURN_SECONDS = 3, 120


class JoinSheet(Sheet):
    def __init__(self, hub: Hub, arcade_game: ArcadeGame) -> None:
        super().__init__(tr("Join a served table"))
        self.hub, self.arcade_game = hub, arcade_game
        self._asking, self._port = False, wire.USUAL_PORT
        self.port = dressed(QLineEdit(str(self._port), maxLength=5))
        self.port.setAccessibleName(tr("Port"))
        self.port.setFixedWidth(90)
        look = Button(tr("Look for tables"), self._look)
        finder = holding(row(strong(tr("Port")), self.port, look, STRETCH))
        self.port.textEdited.connect(lambda: setattr(self, "default", look))
        self._body, self._shown = column(), QWidget()
        heading = column(kicker(game_name(arcade_game)), title(self.accessibleName(), 28), gap=2)
        self.fill(column(heading, finder, self._body), 600)
        self._show(tr("Looking for tables…"))
        self._look()

    def _show(self, words: str, *parts: Part, action: Button | None = None) -> None:
        typing = self.port.hasFocus() and self.port.isModified()
        discard(self._shown)
        cancel = Button(tr("Cancel"), self.dismiss, Weight.QUIET)
        self._shown = holding(column(lead(words), *parts, 4, row(STRETCH, cancel, action, gap=2)))
        self._body.addWidget(self._shown)
        self._shown.show()
        announce(self, words)
        if not typing:
            self.default = action or self.port
            self.take_focus()

    def _ask(self, work: Callable[[], object], then: Callable[..., None]) -> None:
        """Off the window's thread, since whatever holds the port may never answer."""
        if not self._asking:
            self._asking = True
            job = self.hub.job(lambda _: work())
            job.failed.disconnect()
            job.failed.connect(self._failed)
            job.done.connect(then)
            job.start()

    def _look(self) -> None:
        typed = self.port.text().strip()
        self.port.setModified(False)
        if not (typed.isdecimal() and 0 < int(typed) < 2**16):
            self._show(tr("A port is a number from 1 to 65535."))
        elif not self._asking:
            self._port = int(typed)
            self._ask(partial(open_tables, self._port, self.arcade_game), self._list)

    def _list(self, tables: list[ServedTable]) -> None:
        self._asking = False
        words = tr("These tables have a seat free.") if tables else tr("No table is open yet.")
        if len(tables) > MOST_LISTED:
            words = tr("The newest {most} of {all} open tables.", most=MOST_LISTED, all=len(tables))
        rows = [self._offer(table) for table in reversed(tables[-MOST_LISTED:])]
        self._show(
            words,
            Panel(*rows, margin=14, gap=12) if rows else None,
            note(tr("Served games earn no cards, XP or gold.")),
            action=Button(tr("Open a new table"), self._open, Weight.FILLED),
        )

    def _offer(self, table: ServedTable) -> Part:
        names = list(filter(None, table.names))
        name = tr("Table {id}", id=table.id)
        join = Button(tr("Join"), partial(self._join, table))
        join.setAccessibleName(tr("Join table {id}", id=table.id))
        seats = tr("{taken} of {seats} seats taken", taken=len(names), seats=len(table.seats))
        heading = strong(QLocale().createSeparatedList(names) or name, wrap=True)
        about = note(f"{name} · {seats}" if names else seats)
        return row(column(heading, about, gap=0), join, grow=(1,))

    def _open(self) -> None:
        self._ask(partial(open_table, self._port, self.arcade_game, TURN_SECONDS), self._join)

    def _join(self, table: ServedTable) -> None:
        if self.isHidden():
            return
        self.dismiss()
        endpoint, name = Endpoint(self._port), self.hub.game.player.name
        door = Door(self.hub, self.arcade_game, tr("Connecting to {place}…", place=endpoint))
        self.hub.cover(door)
        # A key of its own lets the others see if this window drops out.
        key = secrets.token_hex(16)
        door.wait_for(RemoteSession(self.arcade_game, endpoint, table.id, name, key))

    def _failed(self, error: Exception) -> None:
        self._asking = False
        if not isinstance(error, GamrError):
            raise error
        how = tr("To start one, run “gamr serve --port {port}” in a terminal.", port=self._port)
        self._show(
            reason(error),
            label(how) if isinstance(error, NoServer) else None,
            action=Button(tr("Look again"), self._look, Weight.FILLED),
        )
