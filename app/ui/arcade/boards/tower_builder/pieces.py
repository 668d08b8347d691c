"""Moulded plastic: a lip below, a highlight above, and a label."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter

from app.arcade.tower_builder.physics import Block
from app.ui.kit.paint import CENTRE, around, line, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import faded, mixed

Colours = Mapping[str, QColor]


def paint_moulding(
    painter: QPainter, rect: QRectF, colour: QColor, colours: Colours, unit: float
) -> QRectF:
    """Returns the face. `unit` is the height of the flattest block."""
    radius, lip = unit * 0.26, max(2.0, unit * 0.15)
    face = rect.adjusted(0, 0, 0, -lip)
    sheen = QLinearGradient(face.topLeft(), face.bottomLeft())
    sheen.setColorAt(0, mixed(colour, colours["chalk"], 0.22))
    sheen.setColorAt(1, colour)
    rounded(painter, rect, radius, mixed(colour, colours["ink"], 0.38))
    rounded(painter, face, radius, QBrush(sheen))
    glint = QRectF(face.x() + radius, face.y() + lip * 0.5, face.width() - 2 * radius, lip * 0.6)
    rounded(painter, glint, lip * 0.3, faded(colours["chalk"], 0.65))
    return face


def paint_block(painter: QPainter, rect: QRectF, block: Block, colours: Colours) -> None:
    """It has a dimple for each unit, so that its size can be counted."""
    across, up = rect.width() / block.width, rect.height() / block.height
    face = paint_moulding(painter, rect, colours[block.id], colours, up)
    size = round(min(up * 0.72 if block.height == 1 else up, across * 0.56))
    labelled = size >= 10
    label = around(face.center(), size * 1.7, size)
    for column in range(block.width):
        for row in range(block.height):
            spot = QPointF((column + 0.5) * across, (row + 0.5) * face.height() / block.height)
            dimple = around(face.topLeft() + spot, up * 0.32)
            if not (labelled and dimple.intersects(label)):
                rounded(painter, dimple, up * 0.16, faded(colours["ink"], 0.17))
    if labelled:
        line(painter, label, block.id, fonts.toy(size), colours["ink"], CENTRE)


def paint_mass_mark(painter: QPainter, centre: QPointF, size: float, colours: Colours) -> None:
    """The engineer's quartered circle for a centre of mass."""
    disc = around(centre, size)
    rounded(painter, disc, size / 2, colours["chalk"], colours["ink"], 1.2)
    painter.setBrush(colours["ink"])
    for start in (0, 180):
        painter.drawPie(disc.adjusted(1, 1, -1, -1), start * 16, 90 * 16)
