"""A strip under the top bar that shows one tip. It makes room for itself, so it covers nothing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import column, discard, holding, row
from app.ui.kit.paint import painting
from app.ui.kit.text import announce, strong
from app.ui.shell.tips import Tip, tips_for
from app.ui.theme.tokens import PAPER, Duration

_BUTTON_HEIGHT = 38


class TipBar(QWidget):
    def __init__(
        self, hub: Hub, restore_focus: Callable[[], None], is_covered: Callable[[], bool]
    ) -> None:
        super().__init__()
        self._hub, self._restore_focus, self._is_covered = hub, restore_focus, is_covered
        # One that is hurried past, or lies under a dialog, comes back.
        self.reading = QTimer(self, interval=Duration.READ_TIP)
        self.reading.timeout.connect(self._read)
        self._place = Place.SHELF
        self.tip: Tip | None = None
        self._strip: QWidget | None = None
        self._holder = column()
        self.setLayout(self._holder)
        self.hide()

    def show_place(self, place: Place) -> None:
        """Shows the first new tip for this screen, unless the one on show still applies."""
        self.drop_if_done()
        options = self._hub.options
        here = list(tips_for(self._hub, place)) if options.tips else []
        if place is self._place and self.tip and self.tip.id in (each.id for each in here):
            return
        self._place = place
        self._show(next((each for each in here if each.id not in options.tips_seen), None))

    def drop_if_done(self) -> None:
        if self.tip and self.tip.id not in (each.id for each in tips_for(self._hub, self._place)):
            self._mark_seen()
            self._show(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), PAPER.pick_tint)

    def _show(self, tip: Tip | None) -> None:
        hub, self.tip = self._hub, tip
        self.reading.stop()
        if self._strip:
            self._holder.removeWidget(self._strip)
            discard(self._strip)
            self._strip = None
        self.setVisible(tip is not None)
        if tip is None:
            return
        content = row(
            glyph_figure("lightbulb-on", 20, PAPER.pick),
            strong(tip.words, wrap=True),
            self._button(*tip.offer, Weight.FILLED) if tip.offer else None,
            self._button(tr("Got it"), lambda: None, Weight.OUTLINED),
            self._button(tr("No more tips"), partial(hub.prefer, tips=False), Weight.QUIET),
            gap=6,
            grow=(0, 1),
        )
        content.setContentsMargins(18, 1, 8, 1)
        self._strip = holding(content)
        self._holder.addWidget(self._strip)
        announce(self, tip.words)
        if not tip.waits:
            self.reading.start()

    def _read(self) -> None:
        if not self._is_covered():
            self.reading.stop()
            self._mark_seen()

    def _mark_seen(self) -> None:
        seen = self._hub.options.tips_seen
        if self.tip and self.tip.id not in seen:
            self._hub.prefer(tips_seen=(*seen, self.tip.id))

    def _button(self, words: str, action: Callable[[], object], weight: Weight) -> Button:
        def act() -> None:
            self._mark_seen()
            self._show(None)
            self._restore_focus()
            action()

        return Button(words, act, weight, height=_BUTTON_HEIGHT)
