"""A long list, made a batch at a time, so that its screen shows at once and stays alive."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QTimer

from app.ui.base.page import Page

T = TypeVar("T")
BATCH = 200


class Batches(Generic[T]):
    """`show` is called after the first batch, and again when `items` are all there."""

    def __init__(self, page: Page[Any], show: Callable[[], object]) -> None:
        self.items: list[T] = []
        self._page, self._show = page, show
        self._rest: Iterator[T] = iter(())
        self._timer = QTimer(page, interval=1)
        self._timer.timeout.connect(self._go_on)

    @property
    def unfinished(self) -> bool:
        return self._timer.isActive()

    def make(self, items: Iterable[T], first: int = BATCH) -> None:
        """`first` may be 0, if even the first item is slow to come."""
        self.items, self._rest = [], iter(items)
        self._timer.start()
        self._take(first)
        self._show()

    def _take(self, count: int) -> None:
        batch = list(islice(self._rest, count))
        self.items += batch
        if len(batch) < count:
            self._timer.stop()

    def _go_on(self) -> None:
        if not self._page.isVisible():
            self._timer.stop()  # it is made afresh at the next visit
            return
        was_empty = not self.items
        self._page.hub.attempt(lambda: self._take(BATCH))
        if was_empty or not self.unfinished:
            self._show()
