"""The window's screens. Each is made when first wanted, and only the latest are kept."""

from importlib import import_module
from typing import Any

from PySide6.QtWidgets import QStackedLayout

from app.ui.base.drafts import Draft, draft_of, restore
from app.ui.base.hub import Hub
from app.ui.base.page import Page
from app.ui.base.routes import Place
from app.ui.kit.layout import discard

KEPT = 10


class Screens(QStackedLayout):
    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self._hub = hub
        self.pages: dict[Place, Page[Any]] = {}  # the last shown is last
        self._drafts: dict[Place, Draft] = {}  # of screens that are to be made afresh

    def page_for(self, place: Place, subject: object) -> Page[Any]:
        if place not in self.pages:
            self.pages[place] = getattr(import_module(place.module), place.page)(self._hub)
            self.addWidget(self.pages[place])
            restore(self.pages[place], self._drafts.pop(place, {}))
        self.pages[place].subject = subject
        return self.pages[place]

    def turn_to(self, place: Place) -> None:
        self.pages[place] = self.pages.pop(place)
        self.setCurrentWidget(self.pages[place])
        self._forget(list(self.pages)[:-KEPT])

    def forget_all_but(self, place: Place) -> None:
        self._forget([each for each in self.pages if each is not place])

    def _forget(self, places: list[Place]) -> None:
        for place in places:
            page = self.pages.pop(place)
            self._drafts[place] = draft_of(page)
            self.removeWidget(page)
            discard(page)
