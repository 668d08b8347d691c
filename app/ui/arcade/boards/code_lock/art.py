"""The padlock and the tables of guesses, drawn in the board's own units."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from app.arcade.code_lock.engine import Guess, View
from app.ui.i18n.words import tr
from app.ui.kit.motion import overshoot, span
from app.ui.kit.paint import CENTRE, RIGHT, around, inset, line, rounded, saved, shadow
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, faded

Colours = Mapping[str, QColor]
BODY = QRectF(14, 122, 292, 186)
HEADING = 26


def sheen(start: QPointF, end: QPointF, *colours: QColor) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), colour)
    return gradient


def paint_lock(painter: QPainter, colours: Colours, lift: float, engraving: str) -> None:
    """`lift` runs from 0, shut, to 1, open."""
    top = 44 - 28 * lift
    shackle = QPainterPath(QPointF(92, top + 86))
    shackle.arcTo(QRectF(92, top, 136, 120), 180, -180)
    shackle.lineTo(228, 150)
    for name, width in (("steel_dark", 28), ("steel", 22), ("steel_light", 7)):
        pen = QPen(colours[name], width)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.strokePath(shackle, pen)
    light, brass, dark = colours["brass_light"], colours["brass"], colours["brass_dark"]
    shadow(painter, BODY, Radius.RAIL, 7)
    painter.setBrush(sheen(BODY.topLeft(), BODY.bottomRight(), light, brass, light, brass, dark))
    painter.setPen(QPen(dark, 2))
    painter.drawRoundedRect(BODY, Radius.RAIL, Radius.RAIL)
    rounded(painter, inset(BODY, 7), Radius.RAIL - 6, None, faded(dark, 0.55))
    for x in (BODY.left() + 24, BODY.right() - 24):
        for y in (BODY.top() + 22, BODY.bottom() - 22):
            rounded(painter, around(QPointF(x, y), 11), 6, light, dark)
            painter.drawLine(QPointF(x - 3, y + 2), QPointF(x + 3, y - 2))
    rounded(painter, QRectF(32, 156, 256, 114), Radius.CARD, colours["recess"], dark, 2)
    plate = QRectF(52, 273, 216, 26)
    line(painter, plate, engraving.upper(), fonts.kicker(13), colours["recess"], CENTRE)


def paint_peg(painter: QPainter, centre: QPointF, kind: str, size: float = 14) -> None:
    """A disc for exact, a hollow diamond for partial, and a dash for neither."""
    if kind == "exact":
        rounded(painter, around(centre, size), size / 2, PAPER.ink)
    elif kind == "partial":
        with saved(painter):
            painter.translate(centre)
            painter.rotate(45)
            rounded(painter, around(QPointF(), size * 0.85), 1, PAPER.card, PAPER.ink, size / 7)
    else:
        rounded(painter, around(centre, size / 2, size / 7), 0, PAPER.edge)


def paint_legend(painter: QPainter, rect: QRectF) -> None:
    words = {"exact": tr("Right digit, right place"), "partial": tr("Right digit, wrong place")}
    for index, (kind, meaning) in enumerate(words.items()):
        strip = QRectF(rect.x() + 28, rect.y() + 22 * index, rect.width() - 28, 22)
        paint_peg(painter, QPointF(rect.x() + 12, strip.center().y()), kind)
        line(painter, strip, meaning, fonts.text(14, fonts.MEDIUM), PAPER.ink_soft)


def paint_guesses(
    painter: QPainter,
    rect: QRectF,
    view: View,
    heading: str,
    accent: QColor,
    *,
    draft: str = "",
    counts: bool = False,
    landed: float = 1,
) -> None:
    """`counts` adds the codes left; `landed` is how far the newest pegs have dropped in."""
    head = QRectF(rect.x(), rect.y(), rect.width() - 8, HEADING)
    line(painter, head.adjusted(0, 0, -90, 0), heading.upper(), fonts.kicker(), accent)
    if counts:
        corner = head.adjusted(head.width() - 86, 0, 0, 0)
        line(painter, corner, tr("Codes left"), fonts.text(13), PAPER.ink_soft, RIGHT)
    card = rect.adjusted(0, HEADING, 0, 0)
    rounded(painter, card, Radius.BUTTON, PAPER.card, PAPER.line)
    made, rows = len(view.guesses), len(view.guesses) + view.guesses_left
    height = card.height() / rows
    for index in range(rows):
        strip = QRectF(card.x(), card.y() + index * height, card.width(), height)
        if index:
            painter.fillRect(QRectF(strip.x() + 8, strip.y(), strip.width() - 16, 1), PAPER.line)
        if view.opened and index == made - 1:
            rounded(painter, inset(strip, 2), Radius.CHIP, PAPER.good_tint, PAPER.good, 1.5)
        elif draft and index == made:
            rounded(painter, inset(strip, 2), Radius.CHIP, PAPER.pick_tint, PAPER.pick, 1.5)
            _paint_digits(painter, strip, draft.replace(" ", "·"), PAPER.pick)
        number = QRectF(strip.x() + 4, strip.y(), 26, height)
        line(painter, number, str(index + 1), fonts.text(13), PAPER.ink_soft, CENTRE)
        if index < made:
            _paint_guess(painter, strip, view.guesses[index], landed if index == made - 1 else 1)
            if counts:
                left, font = str(view.guesses[index].codes_left), fonts.text(15, fonts.BOLD)
                line(painter, strip.adjusted(0, 0, -10, 0), left, font, PAPER.ink_soft, RIGHT)


def _paint_digits(painter: QPainter, strip: QRectF, digits: str, ink: QColor) -> None:
    for index, digit in enumerate(digits):
        cell = around(QPointF(strip.x() + 50 + 28 * index, strip.center().y()), 28)
        line(painter, cell, digit, fonts.title(25), ink, CENTRE)


def _paint_guess(painter: QPainter, strip: QRectF, guess: Guess, landed: float) -> None:
    _paint_digits(painter, strip, guess.digits, PAPER.ink)
    pegs = ["exact"] * guess.exact + ["partial"] * guess.partial
    for index, kind in enumerate(pegs + ["none"] * (len(guess.digits) - len(pegs))):
        if grown := span(landed, index * 0.18, index * 0.18 + 0.4):
            centre = QPointF(strip.x() + 174 + 21 * index, strip.center().y())
            paint_peg(painter, centre, kind, 14 * overshoot(grown))
