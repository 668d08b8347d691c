"""A month of days, with the done ones ticked."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout

from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable, icon_button
from app.ui.kit.figures import Figure
from app.ui.kit.layout import STRETCH, Panel, Tall, row
from app.ui.kit.paint import CENTRE, inset, line, rounded
from app.ui.kit.skin import ON_PAPER
from app.ui.kit.text import note, strong
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius

_CELL = QSize(38, 34)


def calendar_panel(
    month: date,
    today: date,
    done: Callable[[date], bool],
    turn_to: Callable[[date], object],
    open_day: Callable[[date], object] | None = None,
) -> Panel:
    """With `open_day`, the days up to today can be pressed."""
    locale, first = QLocale(), month.replace(day=1)
    before = icon_button(
        tr("Earlier month"), "chevron-left", partial(turn_to, first - timedelta(1)), ON_PAPER
    )
    after = icon_button(
        tr("Later month"), "chevron-right", partial(turn_to, first + timedelta(31)), ON_PAPER
    )
    name = strong(f"{locale.standaloneMonthName(first.month)} {first.year}")
    grid = QGridLayout()
    grid.setSpacing(0)
    for across in range(7):
        grid.addWidget(note(locale.dayName(across + 1)[0].upper()), 0, across, CENTRE)
    for down, week in enumerate(calendar.monthcalendar(first.year, first.month), 1):
        for across, number in enumerate(week):
            if number:
                day = first.replace(day=number)
                draw = partial(_paint_day, day=day, done=done(day), today=today)
                spoken = tr("{day}, done", day=day) if done(day) else str(day)
                if open_day and day <= today:
                    grid.addWidget(_Day(spoken, partial(open_day, day), draw), down, across)
                else:
                    grid.addWidget(
                        Figure(draw, _CELL.width(), _CELL.height(), spoken), down, across
                    )
    return Panel(row(before, STRETCH, name, STRETCH, after, gap=0), Tall(grid), gap=0, margin=12)


class _Day(Pressable):
    def __init__(
        self, name: str, action: Callable[[], object], draw: Callable[[QPainter, QRectF], None]
    ) -> None:
        super().__init__(name, action)
        self._draw = draw
        self.setFixedSize(_CELL)

    def paint(self, painter: QPainter) -> None:
        if self.hovered:
            rounded(painter, inset(QRectF(self.rect()), 2), Radius.CHIP, PAPER.pick_tint)
        self._draw(painter, QRectF(self.rect()))
        self.paint_ring(painter, self.face(), Radius.CHIP, PAPER.pick)


def _paint_day(painter: QPainter, rect: QRectF, day: date, done: bool, today: date) -> None:
    cell, ink = inset(rect, 2), PAPER.ink if day <= today else PAPER.ink_soft
    if done:
        rounded(painter, cell, Radius.CHIP, PAPER.good)
        paint_glyph(
            painter, QRectF(cell.right() - 11, cell.y() + 3, 8, 8), "check-bold", PAPER.card
        )
        ink = PAPER.card
    if day == today:
        rounded(painter, cell, Radius.CHIP, None, PAPER.ink, 2)
    font = fonts.text(13, fonts.BOLD if done or day == today else fonts.REGULAR)
    line(painter, cell, str(day.day), font, ink, CENTRE)
