"""A row of chips whose words change as the player types."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.ui.kit.chips import Chip, Mark
from app.ui.kit.layout import STRETCH, row

_HEIGHT = 38


class Offer(NamedTuple):
    words: str
    spoken: str  # its accessible name
    take: Callable[[], object]
    mark: Mark | None = None
    picked: bool = False


class _Chip(Chip):
    """It gives way in a crowded row, and its words shrink to fit."""

    def minimumSizeHint(self) -> QSize:
        return QSize(_HEIGHT, _HEIGHT)

    def show_offer(self, offer: Offer) -> None:
        self.words, self._mark = offer.words, offer.mark
        self.setAccessibleName(offer.spoken)
        self.setChecked(offer.picked)
        self.updateGeometry()
        self.update()


class Offers(QWidget):
    """The chips are kept and reworded, so that the tab order holds and nothing below moves."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._offers: Sequence[Offer] = ()
        self._chips = [_Chip("", partial(self._take, index)) for index in range(most)]
        for chip in self._chips:
            chip.once_per_double_click = True
            chip.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*self._chips, STRETCH, gap=0))
        self.setFixedHeight(_HEIGHT)
        self.offer(())

    def offer(self, offers: Sequence[Offer]) -> None:
        self._offers = offers
        for index, chip in enumerate(self._chips):
            if index < len(offers):
                chip.show_offer(offers[index])
            chip.setVisible(index < len(offers))

    def _take(self, index: int) -> None:
        self._offers[index].take()
