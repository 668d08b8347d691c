"""The reveal of the last round's four draws, and the ledger of every round."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.arcade.shared_well.rules import BUCKET, Round, WellView
from app.ui.arcade.boards.shared_well.art import Colours, paint_bucket
from app.ui.base.felt_page import paint_panel
from app.ui.i18n.words import tr
from app.ui.kit.motion import ease_out, span
from app.ui.kit.paint import CENTRE, RIGHT, around, line, rounded
from app.ui.live.seats import paint_seat
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius, TableStyle, faded

REVEAL, LEDGER = QRectF(322, 0, 598, 184), QRectF(322, 196, 598, 228)
_COLUMN, _ROW = 53, 30
COLUMNS = 9  # fewer than any game has rounds


def paint_reveal(
    painter: QPainter,
    view: WellView,
    names: Sequence[str],
    poured: float,
    style: TableStyle,
    colours: Colours,
) -> None:
    paint_panel(painter, REVEAL, style)
    last = view.history[-1] if view.history else None
    head = QRectF(REVEAL.x() + 16, 8, REVEAL.width() - 32, 28)
    title = (
        tr("Drawn in round {number}", number=len(view.history))
        if last
        else tr("Four empty buckets")
    )
    line(painter, head, title, fonts.title(22), style.words)
    note = _reckoning(last, view.level) if last else tr("All four are shown at once")
    line(painter, head.adjusted(230, 0, 0, 0), note, fonts.text(16), style.words_soft, RIGHT)
    for seat, name in enumerate(names):
        x = REVEAL.x() + 14 + seat * 145
        filled = ease_out(span(poured, seat * 0.1, 0.7 + seat * 0.1))
        drawn = last.drawn[seat] * filled if last else 0
        paint_bucket(painter, QRectF(x, 48, 80, 84), drawn / BUCKET, colours)
        figure = str(round(drawn)) if last else "?"
        line(painter, QRectF(x + 80, 72, 52, 52), figure, fonts.title(42), style.words, CENTRE)
        paint_seat(painter, QRectF(x + 4, 144, 26, 26), seat, name)
        short = last and last.asked[seat] != last.drawn[seat]
        words = QRectF(x + 36, 136 if short else 146, 102, 22)
        line(painter, words, name, fonts.text(17, fonts.BOLD), style.words)
        if last and short:
            asked = tr("asked for {amount}", amount=last.asked[seat])
            line(painter, words.translated(0, 19), asked, fonts.text(15), style.warn)


def _reckoning(played: Round, level: int) -> str:
    return tr(
        "{before} − {drawn} drawn + {refill} refilled = {after}",
        before=played.level,
        drawn=sum(played.drawn),
        refill=level - played.left,
        after=level,
    )


def paint_ledger(
    painter: QPainter, view: WellView, names: Sequence[str], style: TableStyle, colours: Colours
) -> None:
    """The latest rounds only. It scrolls well before the end, so it never hints at the last."""
    paint_panel(painter, LEDGER, style)
    left, top = LEDGER.x() + 52, LEDGER.y() + 98
    small, figures = fonts.text(14, fonts.MEDIUM), fonts.text(17, fonts.BOLD)
    for label, y in ((tr("Well"), top - 58), (tr("Round"), top - 24)):
        line(painter, QRectF(LEDGER.x() + 10, y, 46, 22), label, small, style.words_soft)
    total = QRectF(left + COLUMNS * _COLUMN, top - 24, 52, 22)
    line(painter, total, tr("Total"), small, style.words_soft, RIGHT)
    for seat, name in enumerate(names):
        row = QRectF(LEDGER.x() + 8, top + seat * _ROW, LEDGER.width() - 16, _ROW)
        if seat == view.seat:
            rounded(painter, row, Radius.CHIP, faded(style.words, 0.09))
        paint_seat(painter, around(QPointF(row.x() + 20, row.center().y()), 23), seat, name)
        area = QRectF(total.x(), row.y(), total.width(), _ROW)
        line(painter, area, str(view.totals[seat]), fonts.text(19, fonts.HEAVY), style.words, RIGHT)
    levels = [played.level for played in view.history] + [view.level] * (not view.over)
    first = max(0, len(levels) - COLUMNS)
    levels = levels[first:]
    for index in range(COLUMNS):
        x = left + index * _COLUMN
        tube = QRectF(x + 12, top - 70, _COLUMN - 24, 44)
        rounded(painter, tube, 4, faded(style.words, 0.07))
        if index < len(levels):
            water = tube.adjusted(0, tube.height() * (1 - levels[index] / view.capacity), 0, 0)
            rounded(painter, water, 4, colours["water"])
            for figure, y in ((levels[index], top - 90), (first + index + 1, top - 23)):
                area = QRectF(x, y, _COLUMN, 20)
                line(painter, area, str(figure), small, style.words_soft, CENTRE)
    for index, played in enumerate(view.history[first:]):
        for seat, drawn in enumerate(played.drawn):
            cell = QRectF(left + index * _COLUMN, top + seat * _ROW, _COLUMN, _ROW)
            if grabbed := played.grabbed(seat):
                rounded(painter, cell.adjusted(9, 3, -9, -3), Radius.CHIP, None, style.bad, 1.5)
            line(painter, cell, str(drawn), figures, style.bad if grabbed else style.words, CENTRE)
