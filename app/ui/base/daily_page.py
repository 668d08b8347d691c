"""A page about today, which counts down to midnight and then turns to the new day."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel

from app.play.game import today
from app.play.gauntlet import until_midnight
from app.ui.base.hub import Hub
from app.ui.base.page import Subject
from app.ui.base.paper_page import PaperPage
from app.ui.kit.text import note

_TICK_MS = 1000


class DailyPage(PaperPage[Subject]):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.today = today(hub.game)
        self._countdown = note("")
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self.tick)

    def enter(self) -> None:
        self.today = today(self.hub.game)
        self.open_day()
        super().enter()

    def open_day(self) -> None:
        """Called on each visit and at midnight, before the page is built."""
        raise NotImplementedError

    def countdown_words(self, hours: int, minutes: int) -> str:
        raise NotImplementedError

    def countdown(self) -> QLabel:
        """A line for `build`, which is kept up to date."""
        self._countdown = note(self._time_left())
        return self._countdown

    def tick(self) -> None:
        if today(self.hub.game) != self.today:
            self.enter()
            self.take_focus()
        self._countdown.setText(self._time_left())

    def showEvent(self, event: QShowEvent) -> None:
        self._ticker.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._ticker.stop()

    def _time_left(self) -> str:
        minutes = int(until_midnight(self.hub.game.clock()).total_seconds()) // 60
        return self.countdown_words(*divmod(minutes, 60))
