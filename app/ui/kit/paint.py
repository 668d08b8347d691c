"""Small painting helpers."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
)

from app.ui.theme.tokens import PAPER, faded

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

_SMALLEST_SHRINK = 0.72


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        yield painter


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    """Restores the painter's state after the block."""
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    """A rectangle with this centre; a square if no height is given."""
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | QBrush | None,
    edge: QColor | None = None,
    width: float = 1,
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(edge, width))
    painter.drawRoundedRect(rect if edge is None else inset(rect, width / 2), radius, radius)


def clip_rounded(painter: QPainter, rect: QRectF, radius: float) -> None:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)


def shadow(painter: QPainter, rect: QRectF, radius: float, depth: float = 4) -> None:
    for step in (1.0, 0.6, 0.25):
        spread = depth * step
        area = rect.adjusted(-spread / 2, 0, spread / 2, spread)
        rounded(painter, area, radius + spread / 2, faded(PAPER.shadow, 0.4))


def meter(painter: QPainter, rect: QRectF, share: float, fill: QColor, track: QColor) -> None:
    """A bar that is `share` full."""
    radius = rect.height() / 2
    rounded(painter, rect, radius, track)
    if share > 0:
        width = max(rect.height(), rect.width() * min(1.0, share))
        rounded(painter, QRectF(rect.x(), rect.y(), width, rect.height()), radius, fill)


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def line(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line that always fits: it shrinks first, and is cut short only after that."""
    width = text_width(text, font)
    if width > rect.width():
        font = QFont(font)
        share = max(_SMALLEST_SHRINK, rect.width() / width)
        font.setPixelSize(max(1, int(font.pixelSize() * share)))
        if font.letterSpacingType() == QFont.SpacingType.AbsoluteSpacing:
            font.setLetterSpacing(font.letterSpacingType(), font.letterSpacing() * share)
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)


def paragraph(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = TOP,
) -> None:
    """Wrapped text, shrunk until it fits."""
    flags, font = align | Qt.TextFlag.TextWordWrap, QFont(font)
    smallest = font.pixelSize() * _SMALLEST_SHRINK
    while font.pixelSize() > smallest:
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        if needed.height() <= rect.height() and needed.width() <= rect.width():
            break
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, flags, text)


def pill(
    painter: QPainter, centre: QPointF, text: str, font: QFont, fill: QColor, ink: QColor
) -> None:
    """Words on a lozenge that fits them."""
    height = font.pixelSize() * 1.6
    rect = around(centre, text_width(text, font) + height * 0.8, height)
    rounded(painter, rect, height / 2, fill)
    line(painter, rect, text, font, ink, CENTRE)


def picture(painter: QPainter, rect: QRectF, pixmap: QPixmap, angle: float = 0) -> None:
    """Draws a pixmap into `rect`, turned about its centre."""
    with saved(painter):
        if angle:
            painter.translate(rect.center())
            painter.rotate(angle)
            painter.translate(-rect.center())
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))


def sharp_picture(painter: QPainter, centre: QPointF, pixmap: QPixmap) -> None:
    """Draws a pixmap pixel for pixel, whatever the painter's scale. Between pixels it blurs."""
    middle, dpr = painter.transform().map(centre), pixmap.devicePixelRatio()
    corner = (middle * dpr - QRectF(pixmap.rect()).center()).toPoint()
    with saved(painter):
        painter.resetTransform()
        painter.drawPixmap(QPointF(corner) / dpr, pixmap)
