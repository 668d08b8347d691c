"""The player's stay at a served table, from taking a seat to leaving it.

It takes in the table's news, shows the screen that they call for, and asks before any way out.
"""

import atexit
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from app.ledger.invites import Invite
from app.play.arcade.remote_session import RemoteSession, State
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import game_name, tr
from app.ui.kit.layout import discard
from app.ui.kit.sheet import question
from app.ui.live import news
from app.ui.live.parting import cost_of_leaving, cost_of_quitting, ended_sheet
from app.ui.live.screens import screens_of
from app.ui.live.strip import Strip
from app.ui.live.upkeep import Upkeep

if TYPE_CHECKING:
    from app.server.hosted.hosting import Hosting

TICK_MS = 50
_LAST_WORDS = 1.5  # seconds that an exit waits, so that the others are told
_ASIDES = (Place.OPTIONS, Place.RULEBOOK)


class Visit(QObject):
    changed = Signal()
    refused = Signal(object)  # a GamrError, which the player has been shown
    leaving = Signal()  # whatever is sent now still arrives

    def __init__(
        self,
        hub: Hub,
        session: RemoteSession,
        invite: Invite | None = None,
        hosting: "Hosting | None" = None,
        rejoin: Callable[[], object] | None = None,
    ) -> None:
        """Shows the table at once. A table of `gamr serve` has no invite."""
        super().__init__(hub)
        if hub.hold:
            hub.hold.release()
        self.hub, self.session, self.invite, self.hosting = hub, session, invite, hosting
        self.screens, self._rejoin = screens_of(session.arcade_game), rejoin
        self.concluded = False  # the game's own screen has told the player how it ended
        self._aside = False  # the player is on a screen that is not the table's
        self._upkeep, self.strip = Upkeep(), Strip(hosting=bool(hosting))
        self._watch = QTimer(self, interval=TICK_MS)
        self._watch.timeout.connect(self._take_news)
        self._watch.start()
        hub.hold = self
        hub.options_changed.connect(self._tell)
        hub.pinning.emit(self.strip)
        self.show()

    def show(self) -> None:
        """Goes to the waiting room, or to the game once it has started."""
        self.hub.go(self.screens.play if self.session.started else Place.ROOM, self)

    def copy_invite(self) -> None:
        if self.invite:
            words = tr(
                "{name} invites you to {game}. Paste this into Gamr:",
                name=self.invite.host,
                game=game_name(self.session.arcade_game),
            )
            self.hub.copy(f"{words} {self.invite.link}")

    def ask_to_leave(self) -> None:
        if self.allows(None, None, self.leave):
            self.leave()

    def leave(self) -> None:
        """Gives up the seat without asking, and goes to the game's home."""
        self.release()
        home = self.screens.home
        self.hub.go(home, self.session.arcade_game if home is Place.FOYER else None)

    def allows(self, place: Place | None, subject: object, go: Callable[[], object]) -> bool:
        """Whether the window may go there now. If not, it asks, and on a yes calls `go`."""
        if subject is self or place in (*_ASIDES, *self.screens.also):
            self._aside = subject is not self
            self._tell()
            return True
        cost = self._cost()
        if not cost:
            self.release()
            return True

        def leave_and_go() -> None:
            self.release()
            go()

        heading = tr("Close the table?") if self.hosting else tr("Leave the table?")
        verb = tr("Close the table") if self.hosting else tr("Leave")
        self.hub.cover(question(heading, cost, verb, leave_and_go))
        return False

    def go_back(self) -> None:
        if self._aside:
            self.show()
        else:
            self.ask_to_leave()

    def allows_quitting(self, quit_now: Callable[[], object]) -> bool:
        cost = self._cost()
        if cost and not (self.hosting and self.screens.parting):  # a host who quits is leaving
            cost = cost_of_quitting(self.session, hosting=bool(self.hosting))
        if cost:
            self.hub.cover(question(tr("Quit Gamr?"), cost, tr("Quit"), quit_now))
        return not cost

    def release(self, *, quitting: bool = False) -> None:
        """Gives up the seat, and stops any listening. A guest who quits in mid-game keeps it."""
        if self.hub.hold is not self:
            return
        session = self.session
        if quitting and self._rejoin and session.table.status == "playing":
            session.drop()
        else:
            self.leaving.emit()
            session.close()
        self._stop()
        self._watch.stop()
        self._upkeep.end()
        self.hub.hold = None
        self.hub.options_changed.disconnect(self._tell)
        discard(self.strip)
        if quitting:
            atexit.register(session.wait_until_sent, _LAST_WORDS)
            if self.hosting:
                atexit.register(self.hosting.thread.join, _LAST_WORDS)

    def _cost(self) -> str:
        """What leaving would do, or "" if there is no need to ask."""
        if self.session.ending:
            return ""
        if self.screens.parting:
            return self.screens.parting(self)
        return cost_of_leaving(self.session, hosting=bool(self.hosting))

    def _stop(self) -> None:
        if self.hosting:
            self.hosting.stop()

    def _take_news(self) -> None:
        session, before = self.session, self.session.table
        self._upkeep.tick()
        changed = session.advance()
        for error in session.refusals():
            self.hub.complain(error)
            self.refused.emit(error)
        if not changed:
            return
        if session.started and (before.status == "waiting" or before.round != session.round):
            self.show()
        self._tell()
        self.changed.emit()
        if self.hub.hold is not self:  # a screen has left on hearing that
            return
        if session.ending:
            self._ended()
            return
        doings = list(news.comings_and_goings(before, session.table))
        for words in doings:
            self.hub.toast(words, "account")
        if doings:
            self.hub.sound("flip")
        if doings or (session.seat in session.table.to_act and session.seat not in before.to_act):
            QApplication.alert(self.strip.window())  # the player may be in their chat

    def _ended(self) -> None:
        """Once a game is over, the strip is enough: its result may still be on show."""
        self._stop()
        self._upkeep.end()
        self._watch.stop()
        session = self.session
        if session.ending and not (session.outcome or self.concluded):
            hopeless = session.table.closed or bool(session.left)
            rejoin = None if hopeless else self._rejoin
            self.hub.cover(ended_sheet(session.ending, self.leave, rejoin))

    def _tell(self) -> None:
        if self.hub.hold is not self:
            return
        session, actions = self.session, dict[str, Callable[[], object]]()
        live = session.state is State.LIVE
        if self._aside:
            actions[tr("Back to the table")] = self.show
        if live and session.outcome and session.seat not in session.again:
            actions[tr("Play again")] = session.play_again
        replaceable = session.arcade_game.engine.bots or not session.started
        if live and self.hosting and session.away and replaceable:
            actions[tr("Stop waiting")] = self._free_seats
        if live and self.hosting and session.started:
            actions[tr("Copy invite")] = self.copy_invite
        actions[tr("Leave")] = self.ask_to_leave
        self.strip.tell(
            news.standing(session),
            news.connection(session, hosting=bool(self.hosting)),
            actions,
            trouble=not live or bool(session.away),
        )

    def _free_seats(self) -> None:
        for seat in self.session.away:
            self.session.free_seat(seat)
