"""A sheet of paper laid over the window, which holds the focus until it is closed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from app.ui.i18n.words import tr
from app.ui.kit.buttons import ENTER, Button, Pressable, Weight
from app.ui.kit.layout import STRETCH, column, discard, holding, row, tab_in_reading_order
from app.ui.kit.paint import painting
from app.ui.kit.skin import ON_PAPER, paint_sheet
from app.ui.kit.text import announce, lead, title
from app.ui.theme.tokens import PAPER


class Overlay(QWidget):
    """Covers its parent and takes every key and click. Esc dismisses it."""

    closed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.default: QWidget | None = None  # has the focus first, and is what Enter presses
        self.keys: dict[int, Callable[[], object]] = {Qt.Key.Key_Escape: self.dismiss}
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def cover(self, parent: QWidget) -> None:
        self.setParent(parent)
        self.setGeometry(parent.rect())
        parent.installEventFilter(self)
        self.show()
        self.take_focus()
        announce(self, self.accessibleName())

    def take_focus(self) -> None:
        (self.default or self).setFocus()

    def dismiss(self) -> None:
        if not self.isHidden():
            discard(self)
            self.closed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        current = self.focusWidget()
        stops = [
            each
            for each in tab_in_reading_order(self)
            if each.isVisible() and each.isEnabled() and each is not self
        ]
        if stops:
            at = stops.index(current) if current in stops else -forward
            stops[(at + (1 if forward else -1)) % len(stops)].setFocus(
                Qt.FocusReason.TabFocusReason
            )
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if action := self.keys.get(event.key()):
            action()
        elif event.key() in ENTER and isinstance(self.default, Pressable):
            self.default.click()


class Sheet(Overlay):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.skin, self._page = ON_PAPER, QWidget()

    def fill(self, content: QLayout, width: int = 520) -> None:
        content.setContentsMargins(28, 24, 28, 22)
        self._page = holding(content, width)
        self.setLayout(column(STRETCH, row(STRETCH, self._page, STRETCH), STRETCH))

    def button(
        self, words: str, action: Callable[[], object], weight: Weight, key: str = ""
    ) -> Button:
        """A button that closes the sheet and then acts. The filled one is the default."""

        def close_and_act() -> None:
            self.dismiss()
            action()

        button = Button(words, close_and_act, weight, key=key)
        if weight is Weight.FILLED:
            self.default = button
        return button

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(event.rect(), PAPER.scrim)
            paint_sheet(painter, QRectF(self._page.geometry()), self.skin, 14)


def question(heading: str, body: str, verb: str, action: Callable[[], object]) -> Sheet:
    """Asks before something drastic. Enter cancels."""
    sheet = Sheet(f"{heading} {body}")
    cancel = sheet.button(tr("Cancel"), lambda: None, Weight.FILLED)
    confirm = sheet.button(verb, action, Weight.OUTLINED)
    sheet.fill(column(title(heading, 28), lead(body), 10, row(STRETCH, confirm, cancel, gap=2)))
    return sheet


def notice(heading: str, body: str) -> Sheet:
    """A sheet with only something to read."""
    sheet = Sheet(f"{heading} {body}")
    close = sheet.button(tr("Close"), lambda: None, Weight.FILLED)
    words = lead(body)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    sheet.fill(column(title(heading, 28), words, 10, row(STRETCH, close)), 600)
    return sheet
