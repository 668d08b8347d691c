"""The band under the bar while the player is at a table."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.ui.kit.buttons import Button
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import column, discard, row
from app.ui.kit.paint import painting
from app.ui.kit.text import announce, note, strong
from app.ui.theme.tokens import PAPER

_BUTTON = 38


class Strip(QWidget):
    def __init__(self, *, hosting: bool) -> None:
        super().__init__()
        self._trouble = False
        self._headline, self._detail = strong("", wrap=True), note("", PAPER.ink)
        self._buttons: dict[str, Button] = {}
        self._actions = row(gap=0)
        self._mark = glyph_figure("access-point" if hosting else "lan-connect", 24)
        words = column(self._headline, self._detail, gap=0)
        content = row(self._mark, words, self._actions, grow=(0, 1), gap=12)
        content.setContentsMargins(20, 2, 12, 2)
        self.setLayout(content)

    def tell(
        self,
        headline: str,
        detail: str,
        actions: Mapping[str, Callable[[], object]],
        *,
        trouble: bool,
    ) -> None:
        """Buttons are known by their words, and one that stays keeps the focus."""
        if headline != self._headline.text():
            announce(self, headline)
        self._headline.setText(headline)
        self._detail.setText(detail)
        for words in self._buttons.keys() - actions.keys():
            self._actions.removeWidget(self._buttons[words])
            discard(self._buttons.pop(words))
        for index, (words, action) in enumerate(actions.items()):
            if words not in self._buttons:
                self._buttons[words] = Button(words, action, height=_BUTTON)
                self._actions.insertWidget(index, self._buttons[words])
        self._trouble = trouble
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            fill = PAPER.bad_tint if self._trouble else PAPER.good_tint
            painter.fillRect(self.rect(), fill)
            edge = PAPER.bad if self._trouble else PAPER.good
            painter.fillRect(QRectF(0, 0, 6, self.height()), edge)
