"""Keeps a visit's duel going, whichever screen is on show."""

from PySide6.QtCore import QObject, QTimer, Signal

from app.core.errors import GamrError
from app.play.duel.session import DuelSession
from app.poc.sharing.rivals import name_of
from app.ui.i18n.words import tr
from app.ui.live.parting import cost_of_leaving
from app.ui.live.visit import Visit

_TICK_MS = 500


class Duelling(QObject):
    changed = Signal()

    def __init__(self, visit: Visit) -> None:
        self.visit, self.hub = visit, visit.hub
        self.session = DuelSession(self.hub.game, visit.session)
        super().__init__(visit)
        visit.screens = visit.screens._replace(parting=lambda _: self._cost_of_leaving())
        visit.changed.connect(self.keep_up)
        visit.refused.connect(self._refused)
        visit.leaving.connect(self._leave)
        self._clock = QTimer(self, interval=_TICK_MS)
        self._clock.timeout.connect(self._tick)
        self._clock.start()

    @classmethod
    def of(cls, visit: Visit) -> "Duelling":
        return visit.findChild(cls) or cls(visit)

    @property
    def rival_name(self) -> str:
        """As they signed it, or else as the table lists it."""
        player, rival = self.session.player, self.session.player.rival
        signed = rival and (rival.name or name_of(self.hub.save, rival.key))
        return signed or self.visit.session.names[1 - player.seat] or tr("Your rival")

    def keep_up(self) -> None:
        if self.hub.hold is self.visit:
            self.hub.attempt(self._exchange)
            self.changed.emit()

    def _exchange(self) -> None:
        if self.session.has_sequel:
            self.session = DuelSession(self.hub.game, self.visit.session)
        self.session.keep_up()
        self.visit.concluded = bool(self.session.player.duel.record or self.session.foul)

    def _tick(self) -> None:
        """Only time has passed, so a save that cannot be written is not complained of again."""
        if self.hub.hold is not self.visit:
            self._clock.stop()
        elif self.session.is_refused:
            self.keep_up()
        else:
            self.changed.emit()

    def _refused(self, error: GamrError) -> None:
        self.session.refused(error)

    def _leave(self) -> None:
        self.hub.attempt(self.session.leave)

    def _cost_of_leaving(self) -> str:
        session, name = self.session, self.rival_name
        if session.leaving_concedes:
            return tr("It counts as giving up: {name} wins the duel.", name=name)
        if session.foul:
            return ""
        if session.player.duel.record:
            return cost_of_leaving(session.remote, hosting=True) if self.visit.hosting else ""
        return tr("The duel is called off, and goes on nobody's score.")
