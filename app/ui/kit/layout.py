"""Rows, columns, panels and a grid that reflows."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from app.ui.kit.paint import painting, rounded
from app.ui.kit.stylesheet import dressed
from app.ui.theme.tokens import PAPER, Radius

STRETCH = "stretch"
_FIRST_CALL = 1000  # a stretch factor beside which a STRETCH gets nothing


class Tall(Struct, frozen=True):
    """A part of a column that takes whatever height is spare."""

    part: QWidget | QLayout


Part = QWidget | QLayout | Tall | int | str | None  # an int is a gap; None is left out


def add(box: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if isinstance(part, QWidget):
            box.addWidget(part)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        elif isinstance(part, Tall):
            add(box, part.part)
            box.setStretch(box.count() - 1, _FIRST_CALL)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif part == STRETCH:
            box.addStretch(1)


def _filled(box: QBoxLayout, parts: Sequence[Part], gap: int, margin: int) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(margin, margin, margin, margin)
    add(box, *parts)
    return box


def row(*parts: Part, gap: int = 10, margin: int = 0, grow: Sequence[int] = ()) -> QBoxLayout:
    """`grow` gives each part's share of the spare width."""
    box = _filled(QHBoxLayout(), parts, gap, margin)
    for index, share in enumerate(grow):
        box.setStretch(index, share)
    return box


def column(*parts: Part, gap: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def holding(layout: QLayout, width: int | None = None) -> QWidget:
    """A plain widget around a layout."""
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        widget.setFixedWidth(width)
    return widget


def discard(widget: QWidget) -> None:
    """Removes a widget now, though it may be the one whose signal is being handled."""
    widget.hide()
    widget.deleteLater()


class Panel(QWidget):
    """A card lying on the paper."""

    def __init__(
        self, *parts: Part, fill: QColor = PAPER.card, gap: int = 8, margin: int = 18
    ) -> None:
        super().__init__()
        self.fill, self.edge = fill, PAPER.line
        self.setLayout(column(*parts, gap=gap, margin=margin))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            rounded(painter, QRectF(self.rect()), Radius.CARD, self.fill, self.edge)


class Columns(QWidget):
    """Equal columns side by side, or one under another where each cannot have `least_width`."""

    def __init__(self, *columns: QWidget | QLayout, least_width: int, gap: int = 12) -> None:
        super().__init__()
        self._needed = len(columns) * (least_width + gap) - gap
        self._box = column(*columns, gap=gap)
        self.setLayout(self._box)
        # What the columns need side by side must not stop the page from narrowing.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def resizeEvent(self, event: QResizeEvent) -> None:
        beside, ways = self.width() >= self._needed, QBoxLayout.Direction
        self._box.setDirection(ways.LeftToRight if beside else ways.TopToBottom)
        for index in range(self._box.count()):
            self._box.setStretch(index, beside)


class Rule(QWidget):
    """A hairline."""

    def __init__(self) -> None:
        super().__init__()
        self.colour = PAPER.line
        self.setFixedHeight(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), self.colour)


def scroll_down_only(area: QAbstractScrollArea) -> None:
    """It always keeps room for its bar, and shows the handle only when there is more to see.

    Tiles get shorter as they get narrower, so a bar that came and went could do so for ever.
    """
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.rangeChanged.connect(lambda _least, most: bar.setEnabled(most > 0))
    bar.setEnabled(False)


class Scroller(QScrollArea):
    def __init__(self, bar_name: str = "") -> None:
        super().__init__(widgetResizable=True)
        scroll_down_only(self)
        self.verticalScrollBar().setObjectName(bar_name)
        # Its own sheet would pass to all that it holds.
        dressed(self.verticalScrollBar())
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setViewport(QWidget())  # Qt's own is filled, and wrapping it loads every widget class

    def show_content(self, content: QWidget) -> None:
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(content)
        content.setAutoFillBackground(False)
        content.show()


class Tiles(QWidget):
    """Equal tiles, as many to a row as fit. With `fill`, a few tiles widen to use the row."""

    def __init__(
        self, tiles: Sequence[QWidget], least_width: int, gap: int = 12, *, fill: bool = True
    ) -> None:
        super().__init__()
        self._most = max(1, len(tiles)) if fill else 99
        self._tiles, self._least, self._gap = list(tiles), least_width, gap
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        for tile in tiles:
            tile.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._least, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = self._gap
        across = max(1, min(self._most, (self.width() + gap) // (self._least + gap)))
        width = (self.width() + gap) // across - gap
        height = max(
            (
                tile.heightForWidth(width) if tile.hasHeightForWidth() else tile.sizeHint().height()
                for tile in self._tiles
            ),
            default=0,
        )
        for index, tile in enumerate(self._tiles):
            down, along = divmod(index, across)
            tile.setGeometry(along * (width + gap), down * (height + gap), width, height)
        self.setFixedHeight(max(0, -(-len(self._tiles) // across) * (height + gap) - gap))


def tab_in_reading_order(root: QWidget) -> list[QWidget]:
    """Makes Tab follow the layout, whose order is that in which it adopted its widgets.

    Never walk a layout with itemAt: PySide then frees its wrapper twice, and crashes later.
    """
    stops = [
        each for each in root.findChildren(QWidget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    for before, after in pairwise(stops):
        QWidget.setTabOrder(before, after)
    return stops
