"""Choices as chips. A pick is a tint, a ring and bold, never the fill."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.ui.kit.buttons import Pressable
from app.ui.kit.layout import row
from app.ui.kit.paint import CENTRE, around, line, rounded, text_width
from app.ui.kit.skin import ON_PAPER, Skin
from app.ui.theme import fonts
from app.ui.theme.tokens import mixed

T = TypeVar("T")
Mark = Callable[[QPainter, QRectF], None]

_MARK = 18


class Chip(Pressable):
    def __init__(
        self,
        words: str,
        action: Callable[[], object],
        skin: Skin = ON_PAPER,
        mark: Mark | None = None,
    ) -> None:
        super().__init__(words, action)
        self.words, self._skin, self._mark = words, skin, mark
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        words = text_width(self.words, fonts.text(13, fonts.BOLD))
        return QSize(round(words + 30 + _MARK * bool(self._mark)), 38)

    def paint(self, painter: QPainter) -> None:
        skin, face, picked = self._skin, self.face(), self.isChecked()
        radius = face.height() / 2
        self.paint_ring(painter, face, radius, skin.pick)
        if picked:
            rounded(painter, face, radius, skin.tint, skin.pick, 2)
        else:
            fill = mixed(skin.face, skin.ink, 0.07 * self.hovered)
            rounded(painter, face, radius, fill, skin.edge)
        if self._mark:
            self._mark(painter, around(QPointF(face.x() + 16, face.center().y()), _MARK))
            face = face.adjusted(_MARK + 2, 0, 0, 0)
        font = fonts.text(13, fonts.BOLD if picked else fonts.MEDIUM)
        line(painter, face, self.words, font, skin.soft if self.barred else skin.ink, CENTRE)


class Choice(QWidget, Generic[T]):
    """One of several. Tab stops at the picked chip, and the arrow keys move the pick."""

    def __init__(
        self,
        name: str,
        options: Mapping[T, str],
        value: T,
        on_pick: Callable[[T], object],
        *,
        skin: Skin = ON_PAPER,
        marks: Mapping[T, Mark] | None = None,
    ) -> None:
        super().__init__()
        self.value, self._on_pick = value, on_pick
        self.chips = {
            option: Chip(words, partial(self.pick, option), skin, (marks or {}).get(option))
            for option, words in options.items()
        }
        self.setLayout(row(*self.chips.values(), gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        for chip in self.chips.values():
            chip.setAutoExclusive(True)
            chip.setAccessibleName(f"{name}: {chip.words}")
        self.show_value(value)

    def show_value(self, value: T) -> None:
        self.value = value
        self.chips[value].setChecked(True)

    def pick(self, value: T) -> None:
        changed = value != self.value
        self.show_value(value)
        # An arrow key picks before it moves the focus, and the pick may rebuild the page.
        if any(chip.hasFocus() for chip in self.chips.values()):
            self.chips[value].setFocus()
        if changed:
            self._on_pick(value)
