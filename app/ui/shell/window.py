"""The window: the bar, one screen at a time, and whatever lies over them."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from app.core.errors import DamagedSave, SaveError
from app.poc.model.tables import Table
from app.store.save import Head
from app.ui.art.cache import PIXMAPS
from app.ui.art.fill_in import FILL_IN
from app.ui.base.hub import Hub
from app.ui.base.page import Page
from app.ui.base.routes import UNINTERRUPTED, Place
from app.ui.base.trail import Trail
from app.ui.i18n.catalogue import install_language
from app.ui.kit.layout import column, discard
from app.ui.kit.sheet import Overlay
from app.ui.kit.toast import Toasts
from app.ui.shell import top_bar
from app.ui.shell.fit import Fit
from app.ui.shell.paste import PasteCatcher
from app.ui.shell.save_watcher import SaveWatcher
from app.ui.shell.screens import Screens
from app.ui.shell.tip_bar import TipBar

if TYPE_CHECKING:
    from app.ui.shell.inbox import Inbox

USUAL = 1280, 800


class Window(QWidget):
    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self.hub = hub
        self.place = Place.SHELF
        self.overlays: list[Overlay] = []
        self._trail = Trail()
        self._tab = 0
        self._inbox: Inbox | None = None
        self._arrivals: list[str] = []  # from other launches, waiting for the dialogs to close
        self._following = False  # another process's doing is being taken in
        self._stale = False  # the screen is waiting for the dialogs to close, to show it
        self._trouble: Overlay | None = None  # the dialog about the save's last failure
        self._repaired_at: Head | None = None
        self.bar = top_bar.Bar(hub)
        self.tip_bar = TipBar(hub, self._restore_focus, lambda: bool(self.overlays))
        self._screens = Screens(hub)
        self._frame = column(self.bar, self.tip_bar, self._screens, gap=0)
        self.setLayout(self._frame)
        self.toasts = Toasts(self, top_bar.HEIGHT, lambda: (self, *self.overlays)[-1])
        self.setWindowTitle("Gamr")
        self.resize(*USUAL)
        self.fit = Fit(self, hub)
        hub.going.connect(self._go)
        hub.going_back.connect(self._back)
        hub.changed.connect(self._changed)
        hub.options_changed.connect(self._options_changed)
        hub.toasting.connect(self._toast)
        hub.covering.connect(self._cover)
        hub.pinning.connect(self._pin)
        hub.save_failed.connect(self._offer_way_forward)
        hub.receiving.connect(self.receive)
        self.setAcceptDrops(True)
        self._paste = PasteCatcher(self, self.receive)
        self._watcher = SaveWatcher(hub.game.folder, self)
        self._watcher.touched.connect(self._catch_up)
        player = hub.game.player
        self._show(Place.BATTLE if player.busy else Place.SHELF, None)

    @property
    def page(self) -> Page[Any]:
        return self._screens.pages[self.place]

    @property
    def front(self) -> Page[Any] | Overlay:
        """The screen, or the last thing laid over it."""
        return self.overlays[-1] if self.overlays else self.page

    def turn_tab(self, step: int) -> None:
        """From the last tab that was open, as a tab may lead on to a battle."""
        tabs = list(self.bar.tabs)
        tab = (self._tab + step) % len(tabs)
        self._go(tabs[tab], None)
        self._tab = tab

    def receive(self, arrival: str | QMimeData) -> None:
        from app.ui.shell.inbox import Inbox

        self._inbox = self._inbox or Inbox(self.hub)
        self._inbox.receive(arrival)

    def receive_when_free(self, argument: str) -> None:
        """For what another launch hands over, which must not close a dialog."""
        self._arrivals.append(argument)
        self._resume()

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
        PIXMAPS.suit(self.size() * self.devicePixelRatioF())
        self.toasts.arrange()

    def closeEvent(self, event: QCloseEvent) -> None:
        hold = self.hub.hold
        if hold and event.spontaneous() and not hold.allows_quitting(self.close):
            event.ignore()
            return
        self.fit.close()
        self._watcher.stop()
        self.hub.close()

    def _go(self, place: Place, subject: object) -> None:
        hold = self.hub.hold
        if hold and not hold.allows(place, subject, partial(self._go, place, subject)):
            return
        here = self.place, self.page.subject
        self._trail.go(here, (place, subject), remembered=self.page.remembered)
        if not (self.page.remembered or hold):
            self._trail.leave_game(here, self.hub.save.head)
        self.hub.attempt(partial(self._show, place, subject))

    def _back(self) -> None:
        if self.hub.hold:
            self.hub.hold.go_back()
            return
        leaving = self.place, self.page.subject
        for place, subject in self._trail.back(self.hub.save.head):
            page = self._screens.page_for(place, subject)
            if (place, subject) != leaving and not page.detour():
                self._show(place, subject, returning=True)
                return
        self._show(Place.SHELF, None, returning=True)

    def _show(self, place: Place, subject: object, *, returning: bool = False) -> None:
        FILL_IN.begin_screen()
        page = self._screens.page_for(place, subject)
        if detour := page.detour():
            self._show(detour, None)
            return
        for overlay in self.overlays[:]:
            overlay.dismiss()
        if here := self._screens.pages.get(self.place):
            here.mark_place()
        self._trail.arrive(place)
        self.place, page.returning, self._stale = place, returning, False
        self._screens.turn_to(place)
        self.bar.show_place(place)
        if place in self.bar.tabs:
            self._tab = list(self.bar.tabs).index(place)
        self.tip_bar.show_place(place)
        page.enter()
        self._restore_focus()
        QTimer.singleShot(0, self, self._resume)
        self.toasts.start_over()

    def _resume(self) -> None:
        """Takes up whatever was waiting for the dialogs to close."""
        if self._stale and not self.overlays:
            self._stale = False
            self.hub.attempt(partial(self._show, self.place, self.page.subject))
        while self._arrivals and not self.overlays:
            self.receive(self._arrivals.pop(0))
        busy = self.overlays or self.place in UNINTERRUPTED
        if self._inbox and not busy:
            self._inbox.deliver()

    def _changed(self, tables: frozenset[Table[Any]]) -> None:
        if self._following:
            return
        if not self.page.keeps_suspense:
            self.bar.refresh()
            if not self.page.keeps_tip:
                self.tip_bar.drop_if_done()
        if tables.intersection(self.page.watches):
            if self.page.detour():
                self._show(self.place, self.page.subject)
            else:
                self.page.refresh()

    def _options_changed(self, names: frozenset[str]) -> None:
        if names & {"table", "language"}:
            self._screens.forget_all_but(self.place)
        if "language" in names:
            self._translate()

    def _translate(self) -> None:
        """The language is chosen in Options, which builds all of itself at each refresh."""
        if app := QApplication.instance():
            install_language(app, self.hub.options.language)
        PIXMAPS.clear()  # cards have words on them
        self.toasts.clear()
        old, self.bar = self.bar, top_bar.Bar(self.hub)
        self._frame.removeWidget(old)
        self._frame.insertWidget(0, self.bar)
        discard(old)
        self.bar.show_place(self.place)
        self.page.refresh()

    def _offer_way_forward(self, error: SaveError) -> None:
        from app.ui.saves.backup_dialogs import mender, offer_way_forward

        if self._trouble in self.overlays:
            return
        # A repair asks before it loses anything. If one did not help, the player chooses.
        if isinstance(error, DamagedSave) and self._repaired_at != self.hub.save.head:
            self._repaired_at = self.hub.save.head
            mender(self.hub).repair(failed=True)
        else:
            offer_way_forward(self.hub, error)
        self._trouble = self.overlays[-1]

    def _toast(self, words: str, icon: str) -> None:
        self.toasts.show(words, icon)

    def _pin(self, widget: QWidget) -> None:
        self._frame.insertWidget(1, widget)
        for overlay in self.overlays:
            overlay.raise_()

    def _cover(self, overlay: Overlay) -> None:
        self.overlays.append(overlay)
        overlay.closed.connect(partial(self._uncover, overlay))
        overlay.cover(self)
        with suppress(SaveError):  # it may be the dialog that says so
            self.bar.refresh()
        self.toasts.start_over()

    def _uncover(self, overlay: Overlay) -> None:
        self.overlays.remove(overlay)
        QTimer.singleShot(0, self, self._resume)
        self.toasts.start_over()
        self._restore_focus()

    def _restore_focus(self) -> None:
        self.front.take_focus()

    def _catch_up(self) -> None:
        game, self._following = self.hub.game, True
        try:
            # A sync tool may be half way through its copy. Trouble that lasts shows in play.
            with suppress(SaveError):
                if game.catch_up():
                    self._stale = True
                    self.bar.refresh()
                    if self.overlays and self.page.watches and not self.page.detour():
                        self.page.refresh()
                        self._stale = False
        finally:
            self._following = False
        if self._stale:
            self._resume()
        if displaced := game.displaced:
            from app.ui.saves.backup_dialogs import mender

            game.displaced = None
            mender(self.hub).ask_to_bring_back(displaced)
