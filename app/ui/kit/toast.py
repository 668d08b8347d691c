"""Short messages that stack under the bar and leave by themselves."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import discard, row
from app.ui.kit.paint import painting, rounded, text_width
from app.ui.kit.text import announce, label
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration, Radius

_MOST = 3
_WIDEST = 440
_MARGIN = 14


class Toast(QWidget):
    def __init__(self, words: str, icon: str) -> None:
        super().__init__()
        self.words = words
        font = fonts.text(14, fonts.MEDIUM)
        content = row(glyph_figure(icon, 20, PAPER.gold), label(words, font, PAPER.on_ink))
        content.setContentsMargins(14, 10, 16, 10)
        self.setLayout(content)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        width = min(_WIDEST, round(text_width(words, font)) + 68)
        self.setFixedSize(width, self.heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            rounded(painter, QRectF(self.rect()), Radius.CARD, PAPER.ink, PAPER.gold, 1.5)


class Toasts:
    def __init__(self, over: QWidget, top: int) -> None:
        self._over, self._top = over, top
        self.showing: list[Toast] = []

    def show(self, words: str, icon: str) -> None:
        for old in [each for each in self.showing if each.words == words]:
            self._remove(old)
        if len(self.showing) == _MOST:
            self._remove(self.showing[0])
        toast = Toast(words, icon)
        toast.setParent(self._over)
        self.showing.append(toast)
        self.arrange()
        toast.show()
        announce(self._over, words)
        QTimer.singleShot(Duration.TOAST + 20 * len(words), toast, partial(self._remove, toast))

    def clear(self) -> None:
        for toast in self.showing[:]:
            self._remove(toast)

    def arrange(self) -> None:
        y = self._top + _MARGIN
        for toast in self.showing:
            toast.move(self._over.width() - toast.width() - _MARGIN, y)
            toast.raise_()
            y += toast.height() + 6

    def _remove(self, toast: Toast) -> None:
        if toast in self.showing:
            self.showing.remove(toast)
            discard(toast)
            self.arrange()
