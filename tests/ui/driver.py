"""Operates the window as a player does: by what is on show, with real clicks and keys."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from app.ui.art.fill_in import FILL_IN
from app.ui.base.hub import Hub
from app.ui.shell.window import Window

NONE = Qt.KeyboardModifier.NoModifier


class Driver:
    def __init__(self, qtbot, game):
        self.game, self.qtbot = game, qtbot
        self.hub = Hub(game)
        self.window = Window(self.hub)
        self.window.show()
        self.activate()

    def activate(self):
        """Gives this window the keyboard, where a test has several."""
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.settle()
        return self

    @property
    def page(self):
        return self.window.page

    @property
    def place(self):
        return self.window.place

    @property
    def front(self):
        return self.window.overlays[-1] if self.window.overlays else self.window

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if isinstance(self.window, Window) and self.page.filling_in:
            self.until(lambda: not self.page.filling_in)
        FILL_IN.finish()

    def go(self, place, subject=None):
        self.hub.go(place, subject)
        self.settle()

    def control(self, name):
        shown = [each for each in self.front.findChildren(QAbstractButton) if each.isVisible()]
        found = [each for each in shown if each.accessibleName() == name] or [
            each for each in shown if each.accessibleName().startswith(name)
        ]
        assert found, f"no “{name}” among {[each.accessibleName() for each in shown]}"
        return next((each for each in found if self.page.isAncestorOf(each)), found[0])

    def click(self, target, at=None, *, double=False):
        """Goes through the window, so whatever covers the control gets the click instead."""
        widget = self.control(target) if isinstance(target, str) else target
        for scroller in self.window.findChildren(QScrollArea):
            if scroller.isAncestorOf(widget):
                scroller.ensureWidgetVisible(widget)
        spot = widget.mapTo(self.window, at or widget.rect().center())
        press = QTest.mouseDClick if double else QTest.mouseClick
        press(self.window.windowHandle(), Qt.MouseButton.LeftButton, NONE, spot)
        self.settle()

    def press(self, *keys, holding=NONE):
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), getattr(Qt.Key, f"Key_{key}"), holding)
            self.settle()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.settle()

    def words(self):
        """Every label on show."""
        labels = self.window.findChildren(QLabel)
        return "\n".join(each.text() for each in labels if each.isVisible())

    def wait_for(self, words):
        self.until(lambda: words in self.words())

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)
        self.settle()

    def close(self):
        if self.window:
            self.window.close()
            self.game.listeners.clear()
            self.window.deleteLater()
            self.window = None
            self.settle()
