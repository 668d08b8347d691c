"""Dice, cups and chips."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen

from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable, keycap
from app.ui.kit.paint import CENTRE, around, inset, line, rounded, saved, shadow
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, TableStyle, faded, mixed

Colours = Mapping[str, QColor]
_PIP_PAIRS = ((1, -1), (1, 1), (1, 0))  # each with its opposite; an odd face adds the centre
_STACK = 10


def paint_die(
    painter: QPainter, rect: QRectF, face: int, colours: Colours, angle: float = 0
) -> None:
    side = rect.width()
    with saved(painter):
        painter.translate(rect.center())
        painter.rotate(angle)
        body = around(QPointF(), side)
        shadow(painter, body, side * 0.2, side * 0.06)
        rounded(painter, body, side * 0.2, colours["die_side"])
        rounded(painter, body.adjusted(0, 0, 0, -side * 0.07), side * 0.2, colours["die"])
        painter.setBrush(colours["ace" if face == 1 else "pip"])
        pips = [QPointF(x, y) * way for x, y in _PIP_PAIRS[: face // 2] for way in (1, -1)]
        radius = side * (0.14 if face == 1 else 0.09)
        for pip in pips + [QPointF()] * (face % 2):
            painter.drawEllipse(pip * side * 0.245 - QPointF(0, side * 0.035), radius, radius)


def paint_cup(painter: QPainter, rect: QRectF, colours: Colours) -> None:
    """A leather cup, upside down."""
    slope, curve = rect.width() * 0.14, rect.height() * 0.13
    lid = QRectF(rect.x() + slope, rect.y(), rect.width() - 2 * slope, curve * 1.6)
    mouth = QRectF(rect.x(), rect.bottom() - 2 * curve, rect.width(), 2 * curve)
    body = QPainterPath(QPointF(lid.left(), lid.center().y()))
    body.arcTo(mouth, 180, 180)
    body.lineTo(lid.right(), lid.center().y())
    leather = QLinearGradient(rect.topLeft(), rect.topRight())
    for at, name in ((0, "cup"), (0.35, "cup_light"), (1, "cup")):
        leather.setColorAt(at, colours[name])
    painter.setPen(QPen(colours["cup_trim"], 1.3))
    painter.setBrush(QBrush(leather))
    painter.drawPath(body)
    painter.setBrush(colours["cup"])
    painter.drawEllipse(lid)
    painter.setPen(QPen(colours["cup_trim"], 1.2, Qt.PenStyle.DashLine))
    painter.drawArc(mouth.adjusted(2, -curve, -2, -curve), 180 * 16, 180 * 16)


def paint_chips(
    painter: QPainter, foot: QPointF, count: int, colour: QColor, colours: Colours
) -> None:
    """Every chip is drawn, in stacks of ten; past three stacks, a row goes behind."""
    stacks = [min(_STACK, count - start) for start in range(0, count, _STACK)]
    stripe = colours["chip_stripe"]
    for row, lift in ((stacks[3:], QPointF(8, -14)), (stacks[:3], QPointF())):
        for column, height in enumerate(row):
            base = foot + lift + QPointF((column - (len(row) - 1) / 2) * 33, 0)
            for level in range(height):
                top = around(base - QPointF(0, level * 4.2 + 4), 31, 14)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(mixed(colour, PAPER.lip, 0.45))
                painter.drawEllipse(top.translated(0, 3.5))
                painter.setBrush(colour)
                painter.drawEllipse(top)
                rim = QPen(stripe, 1.8, c=Qt.PenCapStyle.FlatCap)
                rim.setDashPattern([3.2, 3.2])
                rim.setDashOffset(level * 2)
                painter.setPen(rim)
                painter.drawEllipse(inset(top, 0.9))
            painter.setPen(QPen(stripe, 0.9))
            painter.drawEllipse(top.center(), 8, 3.2)


def paint_dealer(painter: QPainter, centre: QPointF, colours: Colours) -> None:
    disc = around(centre, 32)
    rounded(painter, disc.translated(0, 3), 16, colours["die_side"])
    rounded(painter, disc, 16, colours["die"])
    rounded(painter, inset(disc, 3), 13, None, colours["ace"], 1.2)
    line(painter, disc, tr("D"), fonts.text(16, fonts.HEAVY), colours["pip"], CENTRE)


class Die(Pressable):
    """One of the player's own, with its key beneath it while it can be rerolled."""

    def __init__(
        self, number: int, action: Callable[[], object], style: TableStyle, colours: Colours
    ) -> None:
        super().__init__("", action)
        self.number, self._style, self._colours = number, style, colours
        self.once_per_double_click = True
        self.value, self.folded, self._rolled = 1, False, 1.0

    def show_face(self, value: int, *, folded: bool) -> None:
        self.value, self.folded = value, folded
        self.setAccessibleName(tr("Reroll die {die}, showing {face}", die=self.number, face=value))
        self.update()

    def roll(self, share: float) -> None:
        self._rolled = share
        self.update()

    def paint(self, painter: QPainter) -> None:
        side, left = self.width() * 0.76, 1 - self._rolled
        body = around(QPointF(self.width() / 2, side * 0.66), side)
        self.paint_ring(painter, body, side * 0.2, self._style.words)
        if not self.barred:
            cap = around(QPointF(body.center().x(), body.bottom() + side * 0.23), side * 0.27)
            font = fonts.text(max(11, round(side * 0.18)), fonts.BOLD)
            keycap(painter, cap, str(self.number), font, self._style.words)
        if self.hovered:
            rounded(painter, inset(body, -6), side * 0.26, faded(self._style.words, 0.3))
        painter.setOpacity(0.45 if self.folded else 1)
        face = (self.value - 1 + round(left * 7) * 5) % 6 + 1
        paint_die(painter, inset(body, side * 0.12 * left), face, self._colours, -320 * left**2)
