"""Finished pictures, kept until the least recently used must make room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPixmap

_WINDOWFULS = 3  # a battle's poses and scenery, or a grid's cards with the rows ahead
_LEAST_BYTES = 12 << 20


class PixmapCache:
    def __init__(self, most_bytes: int = _LEAST_BYTES) -> None:
        self._most_bytes, self._bytes = most_bytes, 0
        self._pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pixmaps

    def get(self, key: Hashable, make: Callable[[], QPixmap]) -> QPixmap:
        if key in self._pixmaps:
            self._pixmaps.move_to_end(key)
        else:
            self._pixmaps[key] = make()
            self._bytes += _bytes(self._pixmaps[key])
            while self._bytes > self._most_bytes and len(self._pixmaps) > 1:
                self._bytes -= _bytes(self._pixmaps.popitem(last=False)[1])
        # A copy shares its pixels, yet painting on it leaves the cached one alone.
        return QPixmap(self._pixmaps[key])

    def suit(self, window: QSize) -> None:
        """Pictures grow with the window, whose size is given in pixels."""
        self._most_bytes = max(_LEAST_BYTES, _WINDOWFULS * window.width() * window.height() * 4)

    def clear(self) -> None:
        self._bytes = 0
        self._pixmaps.clear()


def _bytes(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * 4


PIXMAPS = PixmapCache()


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter
