"""Each era's backdrop. It is dark tones of the table, so that words on it keep their contrast."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF

from app.core.rng import Stream
from app.ui.art.cache import PIXMAPS, painting
from app.ui.art.palette import PAINTS
from app.ui.art.shapes import canvas, gradient, pen, rounded, shape
from app.ui.theme.tokens import PAPER, Radius, TableStyle, mixed

_WIDTH, _HEIGHT, _HORIZON = 900, 540, 250

Tone = Callable[[str, float], QColor]  # a paint, and how much of it shows through the dark


def scenery_pixmap(era: str, style: TableStyle, width: int, height: int, dpr: float) -> QPixmap:
    def tone(paint: str, share: float) -> QColor:
        return mixed(mixed(style.panel, PAPER.lip, 0.45), PAINTS[paint], share)

    def make() -> QPixmap:
        pixmap = canvas(width, height, dpr)
        with painting(pixmap) as painter:
            whole = rounded(QRectF(0, 0, width, height), Radius.CARD)
            painter.fillPath(whole, tone("ink", 0))
            # Unlike a clip, this keeps the corners smooth.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            scale = max(width / _WIDTH, height / _HEIGHT)
            painter.translate((width - _WIDTH * scale) / 2, (height - _HEIGHT * scale) / 2)
            painter.scale(scale, scale)
            _ERAS[era](painter, tone, Stream("scenery", era))
        return pixmap

    return PIXMAPS.get(("scenery", era, style.id, width, height, dpr), make)


def _sky(painter: QPainter, top: QColor, low: QColor) -> None:
    sky = gradient(QPointF(), QPointF(0, _HORIZON), (top, low))
    painter.fillRect(QRectF(0, 0, _WIDTH, _HORIZON), sky)


def _eight_bit(painter: QPainter, tone: Tone, rolls: Stream) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for band in range(5):
        painter.fillRect(QRectF(0, band * 50, _WIDTH, 51), tone("magic", 0.07 + band * 0.03))
    for x, y in ((60, 60), (330, 40), (520, 100), (790, 50)):
        for dx, dy, wide in ((20, 0, 40), (10, 10, 70), (0, 20, 100)):
            painter.fillRect(QRectF(x + dx, y + dy, wide, 10), tone("white", 0.2))
    for share, tallest in ((0.17, 12), (0.26, 7)):
        high = rolls.between(2, tallest)
        for x in range(0, _WIDTH, 20):
            high = max(1, min(tallest, high + rolls.between(-1, 1)))
            painter.fillRect(QRectF(x, _HORIZON - high * 10, 20, high * 10), tone("leaf", share))
    painter.fillRect(QRectF(0, _HORIZON, _WIDTH, _HEIGHT), tone("leaf", 0.13))
    for _ in range(46):
        x, y = rolls.below(90) * 10, _HORIZON + 10 + rolls.below(20) * 10
        for dx, dy in ((0, 0), (5, 5), (10, 0)):
            painter.fillRect(QRectF(x + dx, y + dy, 5, 5), tone("leaf", 0.24))
    painter.fillRect(QRectF(0, 478, _WIDTH, 70), tone("wood", 0.1))
    for course in range(3):
        for x in range(-20 * (course % 2), _WIDTH, 40):
            painter.fillRect(QRectF(x, 481 + course * 20, 37, 17), tone("wood", 0.34))


def _cd_rom(painter: QPainter, tone: Tone, rolls: Stream) -> None:
    _sky(painter, tone("dusk", 0.2), tone("blush", 0.26))
    for radius, colour in (
        (135, tone("steel", 0.27)),
        (42, tone("steel", 0.16)),
        (18, tone("dusk", 0.3)),
    ):
        painter.fillPath(shape(f"O470 150 {radius}"), colour)
        if radius > 100:
            painter.fillPath(shape("M470 150 L366 66 L404 34 Z"), tone("magic", 0.28))
            painter.fillPath(shape("M470 150 L590 92 L604 140 Z"), tone("gold", 0.27))
    for x in range(-40, _WIDTH + 80, 95):
        peak = QPointF(
            x + rolls.between(-20, 20),
            _HORIZON - rolls.between(40, 130) * min(1, abs(x - 470) / 260),
        )
        for side, share in ((-110, 0.48), (110, 0.22)):
            corners = [peak, QPointF(x + side, _HORIZON), QPointF(x + 12, _HORIZON)]
            painter.setPen(pen(tone("dusk", share), 1))
            painter.setBrush(tone("dusk", share))
            painter.drawPolygon(QPolygonF(corners))
    painter.fillRect(QRectF(0, _HORIZON, _WIDTH, _HEIGHT), tone("dusk", 0.14))
    painter.setPen(pen(tone("blush", 0.26), 1.5))
    for step in range(-12, 13):
        painter.drawLine(QPointF(450 + step * 42, _HORIZON), QPointF(450 + step * 170, _HEIGHT))
    for step in range(9):
        y = _HORIZON + 4.4 * step * step
        painter.drawLine(QPointF(0, y), QPointF(_WIDTH, y))


def _online(painter: QPainter, tone: Tone, rolls: Stream) -> None:
    _sky(painter, tone("ink", 0.5), tone("fire", 0.27))
    nodes = [QPointF(x + rolls.below(50), 14 + rolls.below(110)) for x in range(-20, _WIDTH, 62)]
    painter.setPen(pen(tone("magic", 0.2), 1.4))
    painter.setBrush(tone("magic", 0.27))
    for index, node in enumerate(nodes):
        for other in nodes[index + 1 : index + 3]:
            painter.drawLine(node, other)
        painter.drawEllipse(node, 4, 4)
    for x in range(-10, _WIDTH, 52):
        top = _HORIZON - rolls.between(40, 135)
        painter.fillRect(QRectF(x, top, 46, _HORIZON - top), tone("iron", 0.2))
        for y in range(top + 7, _HORIZON - 8, 13):
            painter.fillRect(QRectF(x + 5, y, 24, 5), tone("ink", 0.5))
            light = tone(rolls.pick(("slime", "magic", "red", "ink")), 0.27)
            painter.fillRect(QRectF(x + 34, y, 6, 5), light)
    painter.fillRect(QRectF(0, _HORIZON, _WIDTH, _HEIGHT), tone("magic", 0.06))
    trace = tone("magic", 0.17)
    for y in range(_HORIZON + 18, _HEIGHT, 26):
        x, run, drop = rolls.below(700) - 60, rolls.between(90, 240), rolls.pick((-13, 13))
        end = f"{x + run + 130} {y + drop}"
        painter.strokePath(
            shape(f"M{x} {y} L{x + run} {y} {x + run + 26} {y + drop} {end}"), pen(trace, 2)
        )
        painter.fillPath(shape(f"O{x} {y} 5 O{end} 5"), trace)


_ERAS = {"8-bit": _eight_bit, "cd-rom": _cd_rom, "online": _online}
