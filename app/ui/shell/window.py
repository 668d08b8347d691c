"""The window: the bar, one screen at a time, and whatever lies over them."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QFileSystemWatcher, QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from app.core.errors import SaveError
from app.poc.model.tables import Table
from app.ui.base.hub import Hub
from app.ui.base.page import Page
from app.ui.base.routes import UNINTERRUPTED, Place
from app.ui.kit.layout import column, discard
from app.ui.kit.sheet import Overlay
from app.ui.kit.toast import Toasts
from app.ui.shell import top_bar
from app.ui.shell.paste import PasteCatcher
from app.ui.theme.tokens import SMALLEST

if TYPE_CHECKING:
    from app.ui.shell.inbox import Inbox

USUAL = 1280, 800
_SETTLE_MS = 150  # lets another process finish a burst of writes
_LONGEST_TRAIL = 30


class Window(QWidget):
    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self.hub = hub
        self.place = Place.SHELF
        self.overlays: list[Overlay] = []
        self._pages: dict[Place, Page[Any]] = {}
        self._trail: list[tuple[Place, object]] = []
        self._inbox: Inbox | None = None
        self.bar = top_bar.Bar(hub)
        self._stack = QStackedLayout()
        self.setLayout(column(self.bar, self._stack, gap=0))
        self.toasts = Toasts(self, top_bar.HEIGHT)
        self.setWindowTitle("Gamr")
        self.setMinimumSize(*SMALLEST)
        self.resize(*USUAL)
        hub.going.connect(self._go)
        hub.going_back.connect(self._back)
        hub.changed.connect(self._changed)
        hub.options_changed.connect(self._options_changed)
        hub.toasting.connect(self._toast)
        hub.covering.connect(self._cover)
        hub.save_failed.connect(self._offer_way_forward)
        hub.receiving.connect(self.receive)
        self.setAcceptDrops(True)
        self._paste = PasteCatcher(self, self.receive)
        self._watch_for_other_processes()
        player = hub.game.player
        self._show(Place.BATTLE if player.busy else Place.SHELF, None)

    @property
    def page(self) -> Page[Any]:
        return self._pages[self.place]

    def receive(self, arrival: str | QMimeData) -> None:
        from app.ui.shell.inbox import Inbox

        self._inbox = self._inbox or Inbox(self.hub)
        self._inbox.receive(arrival)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.receive(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tab = event.key() - Qt.Key.Key_1
        if event.key() == Qt.Key.Key_Escape:
            self._back()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier and 0 <= tab < len(
            self.bar.tabs
        ):
            self._go(list(self.bar.tabs)[tab], None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toasts.arrange()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settle.stop()
        self._watcher.blockSignals(True)
        self.hub.close()

    def _go(self, place: Place, subject: object) -> None:
        here = self.place, self.page.subject
        if place is Place.SHELF:
            self._trail.clear()
        elif (place, subject) in self._trail:
            del self._trail[self._trail.index((place, subject)) :]
        elif here != (place, subject) and self.page.remembered:
            self._trail = [*self._trail[-_LONGEST_TRAIL:], here]
        self._show(place, subject)

    def _back(self) -> None:
        leaving = self.place, self.page.subject
        while self._trail:
            place, subject = self._trail.pop()
            page = self._page_for(place, subject)
            if (place, subject) != leaving and not page.detour():
                self._show(place, subject, returning=True)
                return
        self._show(Place.SHELF, None, returning=True)

    def _page_for(self, place: Place, subject: object) -> Page[Any]:
        if place not in self._pages:
            module, name = place.value.split(":")
            self._pages[place] = getattr(import_module(f"app.ui.{module}"), name)(self.hub)
            self._stack.addWidget(self._pages[place])
        self._pages[place].subject = subject
        return self._pages[place]

    def _show(self, place: Place, subject: object, *, returning: bool = False) -> None:
        page = self._page_for(place, subject)
        if detour := page.detour():
            self._show(detour, None)
            return
        for overlay in self.overlays[:]:
            overlay.dismiss()
        if here := self._pages.get(self.place):
            here.mark_place()
        self.place, page.returning = place, returning
        self._stack.setCurrentWidget(page)
        self.bar.show_place(place, can_go_back=place not in (Place.SHELF, Place.STARTER))
        page.enter()
        self._restore_focus()
        QTimer.singleShot(0, self, self._deliver_waiting_link)

    def _deliver_waiting_link(self) -> None:
        busy = self.overlays or self.place in UNINTERRUPTED
        if self._inbox and not busy:
            self._inbox.deliver()

    def _changed(self, tables: frozenset[Table[Any]]) -> None:
        if not self.page.keeps_suspense:
            self.bar.refresh()
        if tables.intersection(self.page.watches):
            if self.page.detour():
                self._show(self.place, self.page.subject)
            else:
                self.page.refresh()

    def _options_changed(self, names: frozenset[str]) -> None:
        if "table" in names:
            for place in [each for each in self._pages if each is not self.place]:
                page = self._pages.pop(place)
                self._stack.removeWidget(page)
                discard(page)

    def _offer_way_forward(self, error: SaveError) -> None:
        from app.ui.saves.backup_dialogs import offer_way_forward

        offer_way_forward(self.hub, error)

    def _toast(self, words: str, icon: str) -> None:
        self.toasts.show(words, icon)

    def _cover(self, overlay: Overlay) -> None:
        self.overlays.append(overlay)
        overlay.closed.connect(partial(self._uncover, overlay))
        overlay.cover(self)
        self.bar.refresh()
        self.toasts.arrange()

    def _uncover(self, overlay: Overlay) -> None:
        self.overlays.remove(overlay)
        QTimer.singleShot(0, self, self._deliver_waiting_link)
        self._restore_focus()

    def _restore_focus(self) -> None:
        (self.overlays[-1] if self.overlays else self.page).take_focus()

    def _watch_for_other_processes(self) -> None:
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._catch_up)
        self._watcher = QFileSystemWatcher([str(self.hub.game.folder.save)], self)
        self._watcher.fileChanged.connect(self._save_touched)

    def _save_touched(self) -> None:
        if not self._settle.isActive():
            self._settle.start()

    def _catch_up(self) -> None:
        if not self._watcher.files():  # a repair has put a new file in the old one's place
            self._watcher.addPath(str(self.hub.game.folder.save))
        if self.hub.attempt(self.hub.game.catch_up):
            self._show(self.place, self.page.subject)
