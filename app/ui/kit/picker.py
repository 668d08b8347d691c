"""One choice from a list too long for chips."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from app.ui.kit.buttons import Button
from app.ui.kit.stylesheet import dressed

T = TypeVar("T")


class Picker(Button, Generic[T]):
    def __init__(
        self, name: str, options: Mapping[T, str], value: T, on_pick: Callable[[T], object]
    ) -> None:
        super().__init__("", self._open, icon="chevron-down", height=42)
        self._name, self._options, self._on_pick = name, options, on_pick
        self.show_value(value)

    def show_value(self, value: T) -> None:
        self.value = value
        self.say(self._options[value])
        self.setAccessibleName(f"{self._name}: {self.words}")

    def offer(self, options: Mapping[T, str]) -> None:
        """If its value is not among these, it goes back to the first."""
        self._options = options
        self.show_value(self.value if self.value in options else next(iter(options)))

    def pick(self, value: T) -> None:
        self.show_value(value)
        self._on_pick(value)

    def _open(self) -> None:
        menu = dressed(QMenu(self))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for value, words in self._options.items():
            action = menu.addAction(words.replace("&", "&&"), partial(self.pick, value))
            if value == self.value:
                menu.setActiveAction(action)
        menu.popup(self.mapToGlobal(QPoint(4, self.height())))
