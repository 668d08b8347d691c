"""Pages through a long list from its newest end."""

from collections.abc import Callable
from functools import partial

from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight


class Pager:
    def __init__(self, size: int, on_turn: Callable[[], object]) -> None:
        self._size, self._on_turn = size, on_turn
        self.page = 0

    def newest_first(self, total: int) -> range:
        self.page = min(self.page, max(0, total - 1) // self._size)
        newest = total - 1 - self.page * self._size
        return range(newest, max(-1, newest - self._size), -1)

    def buttons(self, total: int) -> tuple[Button, ...]:
        if total <= self._size:
            return ()
        newer = Button(tr("Newer"), partial(self._turn, -1), Weight.QUIET, icon="chevron-left")
        older = Button(tr("Older"), partial(self._turn, 1), Weight.QUIET, icon="chevron-right")
        newer.bar("" if self.page else tr("These are the newest."))
        older.bar(tr("These are the oldest.") if (self.page + 1) * self._size >= total else "")
        newer.once_per_double_click = older.once_per_double_click = False
        return newer, older

    def _turn(self, pages: int) -> None:
        self.page += pages
        self._on_turn()
