"""Gold corners around the control that a gamepad is on, as a ring is too fine from a sofa."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.ui.input import spatial
from app.ui.kit.paint import inset, painting
from app.ui.theme.tokens import PAPER

_OUTSET, _ARM = 5, 14


class Brackets(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def hold(self, control: QWidget | None) -> None:
        seen = control and spatial.in_sight(control)
        if seen and not seen.isEmpty():
            self.setGeometry(seen.adjusted(-_OUTSET, -_OUTSET, _OUTSET, _OUTSET))
            self.show()
        else:
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, path = inset(QRectF(self.rect()), 4), QPainterPath()
        arm = min(_ARM, box.height() / 3)
        for x, across in ((box.left(), arm), (box.right(), -arm)):
            for y, down in ((box.top(), arm), (box.bottom(), -arm)):
                path.moveTo(x + across, y)
                path.quadTo(x, y, x, y + down)
        with painting(self) as painter:
            for colour, width in ((PAPER.ink, 7), (PAPER.gold, 4)):
                painter.strokePath(path, QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
