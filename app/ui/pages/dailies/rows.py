"""One daily on the Dailies page: its art, how it stands, its streak and the way in."""

from datetime import date
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from app.play.arcade.local_session import LocalSession
from app.play.dailies import OVER, Daily, Gauntlet, Playthrough, Puzzle, Standing
from app.play.game import today
from app.poc.model.days import DAY
from app.poc.modes.playthrough.commands import StartDaily
from app.poc.modes.playthrough.history import daily_number
from app.ui.arcade.shelf_boxes import arcade_box
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Tall, column, row
from app.ui.kit.paint import around, inset, rounded, saved
from app.ui.kit.text import explain, heading, note, strong
from app.ui.modes.gauntlet.box import box as gauntlet_box
from app.ui.modes.playthrough.box import box as playthrough_box
from app.ui.theme.tokens import PAPER
from app.ui.widgets.calendar import MARKS
from app.ui.widgets.shelf_box import Box, paint_art

_MARK = 17  # a day of the last week


class DailyRow(Panel):
    def __init__(self, hub: Hub, daily: Daily, *, next_up: bool) -> None:
        day, box = today(hub.game), _box(hub, daily)
        standing, name = daily.standing(day), daily.name(tr)
        words = {"due": tr("Play"), "begun": tr("Resume")}.get(standing, tr("See result"))
        weight = Weight.FILLED if next_up else Weight.OUTLINED
        button = Button(words, partial(open_daily, hub, daily, day), weight, height=46)
        button.setAccessibleName(f"{words}: {name}")
        button.keep_room_for(tr("Play"), tr("Resume"), tr("See result"))
        if standing == "due" and isinstance(daily, Playthrough):
            button.bar(hub.why_not(StartDaily(day)))
        about = box.tagline if standing == "due" else daily.result(day, tr)
        text = column(STRETCH, heading(name), note(about), STRETCH, gap=0)
        art = Figure(partial(_paint_art, box=box, standing=standing), 128, 64).growing()
        art.setAccessibleName({"won": tr("Won"), "lost": tr("Lost")}.get(standing, ""))
        super().__init__(
            Tall(row(art, text, _streak(hub, daily), button, gap=12, grow=(0, 1))),
            fill=PAPER.good_tint if standing == "won" else PAPER.card,
            margin=7,
        )
        self.button = button


def open_daily(hub: Hub, daily: Daily, day: date) -> None:
    """Begins it, carries it on, or shows its result."""
    if isinstance(daily, Puzzle):
        if session := hub.attempt(partial(LocalSession, hub.game, daily.arcade_game, day)):
            hub.go(Place.PUZZLE, session)
    elif isinstance(daily, Gauntlet):
        hub.go(Place.GAUNTLET, day)
    elif daily.standing(day) in OVER:
        hub.go(Place.RUN_SUMMARY, daily_number(hub.save, day))
    elif daily.standing(day) == "begun" or hub.act(StartDaily(day, hub.game.clock())):
        hub.go(Place.RUN)


def _box(hub: Hub, daily: Daily) -> Box:
    if isinstance(daily, Puzzle):
        return arcade_box(daily.arcade_game)
    return gauntlet_box(hub) if isinstance(daily, Gauntlet) else playthrough_box(hub)


def _streak(hub: Hub, daily: Daily) -> QLayout:
    days = daily.streak.length(hub.game.clock())
    words = strong(tr("Streak: {days}", days=days), PAPER.ink if days else PAPER.ink_soft)
    if isinstance(daily, Puzzle):
        explain(words, tr("A day counts if you solve its puzzle on that day."))
    elif isinstance(daily, Gauntlet):
        explain(words, tr("A day counts if you clear all three fights."))
    else:
        explain(words, tr("A day counts if you play your first try to the end, won or lost."))
    flame = glyph_figure("fire", 22, PAPER.tiles["orange"] if days else PAPER.edge)
    week = [daily.standing(today(hub.game) - DAY * back) for back in range(6, -1, -1)]
    spoken = tr("Won in the last seven days: {count}", count=week.count("won"))
    marks = Figure(partial(_paint_week, week=week), 7 * _MARK, _MARK, spoken)
    explain(marks, spoken)
    return column(STRETCH, row(flame, words, STRETCH, gap=2), marks, STRETCH, gap=3)


def _paint_week(painter: QPainter, _rect: QRectF, week: list[Standing]) -> None:
    for index, standing in enumerate(week):
        cell = QRectF(index * _MARK, 0, _MARK - 2, _MARK - 2)
        fill, ink, glyph = MARKS.get(standing, (None, PAPER.edge, ""))
        rounded(painter, cell, 4, fill, None if fill else PAPER.line)
        if glyph:
            paint_glyph(painter, inset(cell, 3), glyph, ink)


def _paint_art(painter: QPainter, rect: QRectF, box: Box, standing: Standing) -> None:
    with saved(painter):
        paint_art(painter, rect, box.tile, box.art)
    if standing in MARKS:
        fill, ink, glyph = MARKS[standing]
        centre = rect.bottomRight() - QPointF(17, 17)
        rounded(painter, around(centre, 28), 14, fill, PAPER.card, 2)
        paint_glyph(painter, around(centre, 16), glyph, ink)
