"""One sheet over a page, made afresh when its news changes."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from app.ui.base.hub import Hub
from app.ui.kit.sheet import Overlay, Sheet


class SheetSlot:
    def __init__(self, hub: Hub, page: QWidget) -> None:
        self._hub, self._page = hub, page
        self._sheet: Sheet | None = None
        self._topic = ""
        self._news: object = None

    def show(self, topic: str, news: object, make: Callable[[], Sheet]) -> None:
        """It waits for any other dialog, and a topic that the player has closed stays closed."""
        if topic == self._topic and (news == self._news or self._sheet is None):
            return
        overlays = self._page.window().findChildren(Overlay)
        if any(each.isVisible() and each is not self._sheet for each in overlays):
            return
        self.clear()
        self._topic, self._news, self._sheet = topic, news, make()
        self._sheet.closed.connect(self._closed)
        self._hub.cover(self._sheet)

    def clear(self) -> None:
        if self._sheet:
            self._sheet.dismiss()
        self._topic = ""

    def _closed(self) -> None:
        self._sheet = None
