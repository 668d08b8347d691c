"""A see-through layer over the arena, for whatever is flying about at this moment."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from app.ui.art.cache import PIXMAPS
from app.ui.art.shapes import canvas
from app.ui.kit.paint import inset, painting
from app.ui.theme.tokens import PAPER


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

    def cover(self, draw: Callable[[QPainter, QRectF], object], *, shown: bool) -> None:
        """The same over all of the parent, whose area `draw` is given."""
        parent = self.parentWidget()
        assert parent, "it is made with one"
        area = QRectF(parent.rect())
        self.draw(area, lambda painter: draw(painter, area))
        self.setVisible(shown)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._draw:
            with painting(self) as painter:
                painter.translate(-self.pos())
                self._draw(painter)


def paint_shout(painter: QPainter, centre: QPointF, words: str, font: QFont, ink: QColor) -> None:
    """Outlined words that can be read over anything."""
    dpr = painter.device().devicePixelRatioF()

    def make() -> QPixmap:
        path, rim = QPainterPath(), font.pixelSize() / 5
        path.addText(0, 0, font, words)
        bounds = inset(path.boundingRect(), -rim)
        pixmap = canvas(bounds.width(), bounds.height(), dpr)
        with painting(pixmap) as lettering:
            lettering.translate(-bounds.topLeft())
            lettering.strokePath(path, QPen(PAPER.lip, rim, j=Qt.PenJoinStyle.RoundJoin))
            lettering.fillPath(path, ink)
        return pixmap

    shout = PIXMAPS.get(("shout", words, font.key(), ink.rgba(), dpr), make)
    painter.drawPixmap(centre - QPointF(shout.width(), shout.height()) / (2 * dpr), shout)
