"""Taking a seat at a table of `gamr serve`: finding one, then waiting for it to fill."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from app.arcade.game import ArcadeGame
from app.core.errors import GamrError
from app.play.arcade import remote_session
from app.play.arcade.remote_session import NoServer, RemoteSession, ServedTable
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.layout import STRETCH, Panel, Part, column, discard, holding, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import announce, kicker, label, lead, note, strong, title
from app.ui.theme.tokens import Duration

MOST_LISTED, TURN_SECONDS = 3, 120


class JoinSheet(Sheet):
    def __init__(self, hub: Hub, arcade_game: ArcadeGame) -> None:
        super().__init__(tr("Join a served table"))
        self.hub, self.arcade_game = hub, arcade_game
        self.session: RemoteSession | None = None
        self._asking, self._port = False, remote_session.USUAL_PORT
        self.port = QLineEdit(str(self._port), maxLength=5)
        self.port.setAccessibleName(tr("Port"))
        self.port.setFixedWidth(90)
        look = Button(tr("Look for tables"), self._look)
        self._finder = holding(row(strong(tr("Port")), self.port, look, STRETCH))
        self.port.textEdited.connect(lambda: setattr(self, "default", look))
        self._body, self._shown = column(), QWidget()
        self._watch = QTimer(self, interval=Duration.FLIP)
        self._watch.timeout.connect(self._advance)
        self.closed.connect(self._leave)
        heading = column(kicker(arcade_game.name), title(self.accessibleName(), 28), gap=2)
        self.fill(column(heading, self._finder, self._body), 600)
        self._show(tr("Looking for tables…"))
        self._look()

    def _show(self, words: str, *parts: Part, action: Button | None = None) -> None:
        typing = self.port.hasFocus() and self.port.isModified()
        discard(self._shown)
        cancel = Button(tr("Cancel"), self.dismiss, Weight.QUIET)
        self._shown = holding(column(lead(words), *parts, 4, row(STRETCH, cancel, action, gap=2)))
        self._body.addWidget(self._shown)
        self._shown.show()
        self._finder.setVisible(self.session is None)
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
            self._ask(partial(remote_session.open_tables, self._port, self.arcade_game), self._list)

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
            action=Button(tr("Open a new table"), partial(self._join, None), Weight.FILLED),
        )

    def _offer(self, table: ServedTable) -> Part:
        name, taken = tr("Table {id}", id=table.id), sum(bool(each.name) for each in table.seats)
        join = Button(tr("Join"), partial(self._join, table))
        join.setAccessibleName(tr("Join table {id}", id=table.id))
        seats = tr("{taken} of {seats} seats taken", taken=taken, seats=len(table.seats))
        return row(column(strong(name), note(seats), gap=0), join, grow=(1,))

    def _join(self, table: ServedTable | None) -> None:
        port, arcade_game, name = self._port, self.arcade_game, tr("Player")

        def sit() -> RemoteSession:
            chosen = table or remote_session.open_table(port, arcade_game, TURN_SECONDS)
            return RemoteSession(arcade_game, port, chosen.id, name)

        self._ask(sit, self._seated)

    def _seated(self, session: RemoteSession) -> None:
        self._asking, self.session = False, session
        if self.isHidden():
            self._leave()
        else:
            self._watch.start()
            self._wait(session)

    def _wait(self, session: RemoteSession) -> None:
        if session.started:
            self.session = None
            self.dismiss()
            self.hub.go(Place.TABLE, session)
            return
        seats = [
            strong(tr("You"))
            if seat == session.seat
            else label(name)
            if name
            else note(tr("Empty"))
            for seat, name in enumerate(session.names)
        ]
        table = session.table
        pace = tr("Each turn has {seconds} seconds.", seconds=round(table.turn_seconds or 0))
        self._show(
            tr("Waiting for players at table {id}, on port {port}.", id=table.id, port=self._port),
            Panel(*seats, margin=14),
            note(pace) if table.turn_seconds else None,
            action=Button(tr("Start with bots"), self._start, Weight.FILLED),
        )

    def _start(self) -> None:
        if session := self.session:
            self.hub.attempt(session.start)
            self._wait(session)

    def _advance(self) -> None:
        try:
            if self.session and self.session.advance():
                self._wait(self.session)
        except GamrError as error:
            self._failed(error)

    def _failed(self, error: Exception) -> None:
        self._asking = False
        if not isinstance(error, GamrError):
            raise error
        self._leave()
        how = tr("To start one, run “gamr serve --port {port}” in a terminal.", port=self._port)
        self._show(
            reason(error),
            label(how) if isinstance(error, NoServer) else None,
            action=Button(tr("Look again"), self._look, Weight.FILLED),
        )

    def _leave(self) -> None:
        self._watch.stop()
        if self.session:
            self.session.close()
            self.session = None
