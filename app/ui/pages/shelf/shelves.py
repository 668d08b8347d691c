"""The boxes in rows, under a heading for each family. Small families share a row."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.ui.kit.buttons import RING
from app.ui.kit.text import heading
from app.ui.widgets.shelf_box import BoxButton

_LEAST_WIDTH, _GAP, _HEADING = 188, 6, 46


class Shelves(QWidget):
    """`chips` stand at the right of the first heading."""

    def __init__(self, families: Mapping[str, Sequence[BoxButton]], chips: QWidget) -> None:
        super().__init__()
        self._families, self._chips = families, chips
        self.headings = {name: heading(name) for name in families}
        chips.setParent(self)
        for name, boxes in families.items():
            for each in (self.headings[name], *boxes):
                each.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = max(1, (self.width() + _GAP) // (_LEAST_WIDTH + _GAP))
        pitch, chips = (self.width() + _GAP) // across, self._chips.sizeHint()
        self._chips.setGeometry(self.width() - chips.width(), 2, chips.width(), chips.height())
        top, bottom, used = 0, 0, across
        for number, (name, boxes) in enumerate(self._families.items()):
            if number == 1 or used + len(boxes) > across:  # the chips need the first row
                top, used = bottom, 0
            span = min(len(boxes), across) * pitch
            if number == 0:  # a heading that lay over the chips would take their clicks
                span = self._chips.x()
            self.headings[name].setGeometry(used * pitch + RING, top, span - RING - _GAP, _HEADING)
            for index, box in enumerate(boxes):
                height, (down, along) = box.heightForWidth(pitch - _GAP), divmod(index, across)
                y = top + _HEADING + down * (height + _GAP)
                box.setGeometry((used + along) * pitch, y, pitch - _GAP, height)
                bottom = y + height + _GAP
            used += len(boxes)
        self.setFixedHeight(bottom)
