"""A daily's month: a day that was won is ticked, and one that was lost is crossed."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from app.play.dailies import Standing
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable, icon_button
from app.ui.kit.figures import Figure
from app.ui.kit.layout import STRETCH, Panel, Tall, row
from app.ui.kit.paint import CENTRE, inset, line, rounded
from app.ui.kit.skin import ON_PAPER, Skin
from app.ui.kit.text import note, strong
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius

_CELL = QSize(38, 32)
MARKS = {  # a fill, an ink and a shape
    "won": (PAPER.good, PAPER.card, "check-bold"),
    "lost": (PAPER.bad_tint, PAPER.bad, "close-thick"),
    "begun": (PAPER.pick_tint, PAPER.pick, "play"),
}


def calendar_panel(
    month: date,
    today: date,
    standing: Callable[[date], Standing],
    turn_to: Callable[[date], object],
    open_day: Callable[[date], object] | None = None,
    skin: Skin = ON_PAPER,
    above: QWidget | None = None,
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
        initial = note(locale.dayName(across + 1)[0].upper())
        initial.setFixedHeight(_CELL.height() - 10)
        initial.setAlignment(CENTRE)
        grid.addWidget(initial, 0, across)
    for down, week in enumerate(calendar.monthcalendar(first.year, first.month), 1):
        grid.setRowStretch(down, 1)  # the weeks share any spare height
        for across, number in enumerate(week):
            if number:
                day = first.replace(day=number)
                cell = _cell(day, standing(day), today, open_day, skin)
                grid.addWidget(cell, down, across, CENTRE)
    months = row(before, STRETCH, name, STRETCH, after, gap=0)
    return Panel(above and row(above, STRETCH), months, Tall(grid), gap=0, margin=12)


def _cell(
    day: date,
    standing: Standing,
    today: date,
    open_day: Callable[[date], object] | None,
    skin: Skin,
) -> QWidget:
    draw = partial(_paint_day, day=day, standing=standing, today=today, skin=skin)
    spoken = {
        "won": tr("{day}, done", day=day),
        "lost": tr("{day}, lost", day=day),
        "begun": tr("{day}, in progress", day=day),
    }.get(standing, str(day))
    if open_day and day <= today:
        return _Day(spoken, partial(open_day, day), draw)
    return Figure(draw, _CELL.width(), _CELL.height(), spoken)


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


def _paint_day(
    painter: QPainter, rect: QRectF, day: date, standing: Standing, today: date, skin: Skin
) -> None:
    cell, ink = inset(rect, 2), skin.ink if day <= today else skin.soft
    if standing in MARKS:
        fill, ink, glyph = MARKS[standing]
        rounded(painter, cell, Radius.CHIP, fill)
        paint_glyph(painter, QRectF(cell.right() - 12, cell.y() + 2, 9, 9), glyph, ink)
    if day == today:
        rounded(painter, cell, Radius.CHIP, None, skin.ink, 2)
    font = skin.font(13, fonts.BOLD if standing in MARKS or day == today else fonts.REGULAR)
    line(painter, cell.adjusted(0, 2, 0, 0), str(day.day), font, ink, CENTRE)
