"""Finished pictures, kept until the least recently used must make room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from PySide6.QtGui import QPainter, QPixmap


class PixmapCache:
    def __init__(self, megabytes: int) -> None:
        self._free_bytes = megabytes << 20
        self._pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pixmaps

    def get(self, key: Hashable, make: Callable[[], QPixmap]) -> QPixmap:
        if key in self._pixmaps:
            self._pixmaps.move_to_end(key)
        else:
            self._pixmaps[key] = make()
            self._free_bytes -= _bytes(self._pixmaps[key])
            while self._free_bytes < 0 and len(self._pixmaps) > 1:
                self._free_bytes += _bytes(self._pixmaps.popitem(last=False)[1])
        # A copy shares its pixels, yet painting on it leaves the cached one alone.
        return QPixmap(self._pixmaps[key])

    def clear(self) -> None:
        self._free_bytes += sum(map(_bytes, self._pixmaps.values()))
        self._pixmaps.clear()


def _bytes(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * 4


PIXMAPS = PixmapCache(megabytes=96)


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter
