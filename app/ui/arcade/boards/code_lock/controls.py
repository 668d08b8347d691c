"""What can be pressed: the lock's dials, its digit keys and the cells of the pencil pad."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen, QWheelEvent

from app.ui.arcade.boards.code_lock.art import Colours, sheen
from app.ui.kit.buttons import Pressable
from app.ui.kit.paint import CENTRE, around, clip_rounded, inset, line, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, faded, mixed

BLANK = " "
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_WHEEL_NOTCH = 120


def turned(digit: str, by: int, digits: str) -> str:
    """The digit that a dial shows after so many clicks."""
    if digit == BLANK:
        return digits[0 if by > 0 else -1]
    return digits[(digits.index(digit) + by) % len(digits)]


class Dial(Pressable):
    """A click on the digit above or below turns to it, and so does the wheel."""

    spun = Signal(int)
    chosen = Signal()

    def __init__(self, colours: Colours, digits: str) -> None:
        super().__init__("", lambda: self.spun.emit(self._way))
        self.digit, self.picked, self.ink, self.roll = BLANK, False, PAPER.ink, 0.0
        self._colours, self._digits, self._way, self._wheel = colours, digits, 1, 0

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._way = -1 if event.position().y() < self.height() / 3 else 1
        super().mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()
        if abs(self._wheel) >= _WHEEL_NOTCH:
            self.spun.emit(-1 if self._wheel > 0 else 1)
            self._wheel = 0

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the board works the picked dial

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.chosen.emit()

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.width() / 60, self.height() / 104)
        drum = QRectF(3, 2, 54, 100)
        face, shade = self._colours["drum"], self._colours["drum_shade"]
        face = PAPER.pick_tint if self.picked else face
        clip_rounded(painter, drum, Radius.BUTTON)
        painter.fillRect(drum, sheen(drum.topLeft(), drum.bottomLeft(), shade, face, face, shade))
        for notch in range(-2, 3):
            y = 52 + (notch + self.roll) * 38
            painter.fillRect(QRectF(3, y + 19 + 3 * (-1 if notch < 0 else 1), 54, 1), shade)
            cell = around(QPointF(30, y), 50)
            if notch == 0:
                digit = "–" if self.digit == BLANK else self.digit
                line(painter, cell, digit, fonts.title(42), self.ink, CENTRE)
            elif not self.barred:
                digit = turned(self.digit, notch, self._digits)
                line(painter, cell, digit, fonts.title(19), faded(PAPER.ink, 0.7), CENTRE)
        if self.picked:
            rounded(painter, drum, Radius.BUTTON, None, PAPER.pick, 4)


class DigitKey(Pressable):
    """A digit that can be pencilled out."""

    def __init__(self, name: str, words: str, action: Callable[[], object], *, round: bool) -> None:
        super().__init__(name, action)
        self.words, self.struck, self._round = words, False, round

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        face, unit = self.face(), self.height() / 46
        radius = face.height() / 2 if self._round else Radius.CHIP
        self.paint_ring(painter, face, radius, PAPER.pick)
        quiet = self.struck or self.barred
        wash = 0.14 if self.isDown() else 0.07 * self.hovered
        fill = mixed(PAPER.well if quiet else PAPER.card, PAPER.ink, wash)
        rounded(painter, face, radius, fill, PAPER.edge, 1.5 if self._round else 1)
        digit = self.words.isdigit()
        font = fonts.title(round(23 * unit)) if digit else fonts.text(round(13 * unit), fonts.BOLD)
        line(painter, face, self.words, font, PAPER.ink_soft if quiet else PAPER.ink, CENTRE)
        if self.struck:
            cross = inset(around(face.center(), face.height()), 9 * unit)
            painter.setPen(QPen(PAPER.ink_soft, 1.8 * unit))
            painter.drawLine(cross.topLeft(), cross.bottomRight())
            painter.drawLine(cross.topRight(), cross.bottomLeft())
