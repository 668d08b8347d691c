"""A see-through layer over the arena, for whatever is flying about at this moment."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from app.ui.kit.paint import painting
from app.ui.tokens import PAPER


class Flash(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._draw: Callable[[QPainter], object] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def draw(self, area: QRectF, draw: Callable[[QPainter], object]) -> None:
        """Paints in the parent's coordinates, and repaints only `area`."""
        self._draw = draw
        self.setGeometry(area.toAlignedRect())
        self.show()
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._draw:
            with painting(self) as painter:
                painter.translate(-self.pos())
                self._draw(painter)


def paint_shout(painter: QPainter, centre: QPointF, words: str, font: QFont, ink: QColor) -> None:
    """Outlined words that can be read over anything."""
    path = QPainterPath()
    path.addText(0, 0, font, words)
    path.translate(centre - path.boundingRect().center())
    outline = QPen(PAPER.lip, font.pixelSize() / 5, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path, outline)
    painter.fillPath(path, ink)
