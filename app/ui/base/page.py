"""What the window expects of a screen."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.poc.model.tables import Table
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.kit.buttons import ENTER, Pressable

Subject = TypeVar("Subject")
Result = TypeVar("Result")
_FIRST_FRAME_MS = 100  # during which a busy thread would slow the painting


class Page(QWidget, Generic[Subject]):
    subject: Subject  # what `Hub.go` was given; the window sets it before `detour` and `enter`
    watches: ClassVar[tuple[Table[Any], ...]] = ()  # a change to these refreshes the page
    needs_starter: ClassVar[bool] = True
    keeps_suspense: ClassVar[bool] = False  # the bar's gold must not give away a result early
    keeps_tip: ClassVar[bool] = False  # until the next screen, or this one would jump mid-move
    remembered: ClassVar[bool] = True  # whether going back can return here
    drafted: ClassVar[tuple[str, ...]] = ()  # attributes that outlast a change of language or table

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self.hub = hub
        self.returning = False  # it is being shown by going back
        self.filling_in = False  # a part of it is still being worked out
        self.default: QWidget | None = None  # the obvious next step
        self.keys: dict[int, Callable[[], object]] = {}

    def detour(self) -> Place | None:
        """Where the player belongs instead, as things stand."""
        return Place.STARTER if self.needs_starter and not self.hub.game.player.active else None

    def enter(self) -> None:
        """The page is about to be shown, with `subject` set."""
        self.refresh()

    def mark_place(self) -> None:
        """Another page is about to be shown."""

    def refresh(self) -> None:
        """Redraws from the save."""

    def work_out(self, work: Callable[[], Result], show: Callable[[Result], object]) -> None:
        """For a slow part: `work` runs on a thread once the rest is on show, and then `show`."""

        def start() -> None:
            if self.window().isVisible():  # a closed window no longer stops its jobs
                job = self.hub.job(lambda _: partial(show, work()))
                job.done.connect(self._fill_in)
                job.start()

        self.filling_in = True
        QTimer.singleShot(_FIRST_FRAME_MS, self, start)

    def _fill_in(self, show: Callable[[], object]) -> None:
        self.filling_in = False
        show()

    def take_focus(self) -> None:
        (self.default or self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif action := self.keys.get(event.key()):
            action()
        elif event.key() in ENTER and isinstance(self.default, Pressable):
            self.default.click()
        else:
            event.ignore()
