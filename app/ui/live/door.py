"""The sheet that shows while a seat is being taken. Until it is, nothing else changes."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from app.arcade.game import ArcadeGame
from app.core.errors import GamrError
from app.ledger.invites import Invite, place_words
from app.play.arcade.remote_session import RemoteSession, State
from app.play.live.seat import take_seat
from app.ui.base.hub import Hub
from app.ui.i18n.words import game_name, reason, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, lead, title
from app.ui.live.house_rules import usual_rules
from app.ui.live.visit import TICK_MS, Visit

if TYPE_CHECKING:
    from app.server.hosted.hosting import Hosting


class Door(Sheet):
    def __init__(self, hub: Hub, arcade_game: ArcadeGame, words: str) -> None:
        super().__init__(words)
        self._hub, self._arcade_game = hub, arcade_game
        self._session: RemoteSession | None = None
        self._invite: Invite | None = None
        self._hosting: Hosting | None = None
        self._watch = QTimer(self, interval=TICK_MS)
        self._watch.timeout.connect(self._look)
        self.closed.connect(self._give_up)
        cancel = self.button(tr("Cancel"), lambda: None, Weight.QUIET)
        self.fill(
            column(kicker(game_name(arcade_game)), title(words, 24), row(STRETCH, cancel)), 600
        )

    def host_at(self, address: str) -> None:
        """Starts listening, unless the player has cancelled, and takes the first seat."""
        from app.server.hosted.hosting import Hosting

        if self.isHidden():
            return
        name, rules = self._hub.game.player.name, usual_rules(self._hub.options)
        self._hosting = self._hub.attempt(partial(Hosting, self._arcade_game, address, name, rules))
        if self._hosting:
            self.accept(self._hosting.invite)
        else:
            self.dismiss()

    def accept(self, invite: Invite) -> None:
        game, self._invite = self._hub.game, invite
        if session := self._hub.attempt(
            lambda: take_seat(self._arcade_game, invite, game.identity, game.player.name)
        ):
            self.wait_for(session)
        else:
            self.dismiss()

    def wait_for(self, session: RemoteSession) -> None:
        self._session = session
        self._watch.start()

    def _look(self) -> None:
        session, hosting = self._session, self._hosting
        if not session or not session.advance():
            return
        if session.ending:
            self.dismiss()
            self._turned_away(session.ending)
        elif session.state is not State.CONNECTING:
            self._session = self._hosting = None
            self.dismiss()
            again = None
            if self._invite and not hosting:
                again = partial(knock, self._hub, self._arcade_game, self._invite)
            Visit(self._hub, session, self._invite, hosting, again)

    def _give_up(self) -> None:
        self._watch.stop()
        if self._session and self._invite:
            self._session.drop()  # it may be a seat that this player already had
        elif self._session:
            self._session.close()
        if self._hosting:
            self._hosting.stop()

    def _turned_away(self, why: GamrError) -> None:
        heading, again = tr("You could not join"), None
        sheet = Sheet(f"{heading} {reason(why)}")
        close = sheet.button(tr("Close"), lambda: None, Weight.FILLED)
        if self._invite and not self._hosting:
            retry = partial(knock, self._hub, self._arcade_game, self._invite)
            again = sheet.button(tr("Try again"), retry, Weight.OUTLINED)
        buttons = row(STRETCH, again, close, gap=2)
        sheet.fill(column(title(heading, 28), lead(reason(why)), 10, buttons), 600)
        self._hub.sound("refuse")
        self._hub.cover(sheet)


def knock(hub: Hub, arcade_game: ArcadeGame, invite: Invite) -> None:
    """Connects to an invite's table. The player has agreed to that."""
    words = tr("Connecting to {place}…", place=place_words(invite.address, invite.port))
    door = Door(hub, arcade_game, words)
    hub.cover(door)
    door.accept(invite)
