"""The Dailies: all five with their streaks, a calendar of each, and the day's result to share."""

from datetime import date
from functools import partial

from app.play.dailies import OVER, Playthrough, Puzzle, dailies, day_text
from app.poc.model.tables import PLAYER
from app.ui.base.daily_page import DailyPage
from app.ui.base.hub import Hub
from app.ui.base.paper_page import masthead
from app.ui.i18n.words import long_date, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, column, row
from app.ui.kit.picker import Picker
from app.ui.kit.text import heading
from app.ui.pages.dailies.rows import DailyRow, open_daily
from app.ui.widgets.calendar import calendar_panel

_SIDE = 292  # as wide as a calendar


class DailiesPage(DailyPage[None]):
    watches = (PLAYER,)
    drafted = ("_shown",)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._month = self.today
        self._shown = 0  # whose calendar

    def open_day(self) -> None:
        self._month = self.today

    def take_focus(self) -> None:
        self.returning = False  # Enter goes on to the next daily, not back to the last
        super().take_focus()

    def countdown_words(self, hours: int, minutes: int) -> str:
        return tr("New dailies in {hours} h {minutes:02} min", hours=hours, minutes=minutes)

    def build(self) -> list[Part]:
        every = dailies(self.hub.game)
        left = [each for each in every if each.standing(self.today) not in OVER]
        # What is begun comes first, and the half hour of a Playthrough last.
        left.sort(
            key=lambda each: (each.standing(self.today) == "due", isinstance(each, Playthrough))
        )
        rows = [DailyRow(self.hub, each, next_up=each in left[:1]) for each in every]
        share = Button(
            tr("Copy today's result"),
            lambda: self.hub.copy(day_text(self.hub.game, self.today, tr)),
            Weight.OUTLINED if left else Weight.FILLED,
            icon="content-copy",
        )
        if all(each.standing(self.today) == "due" for each in every):
            share.bar(tr("Play a daily first."))
        self.default = rows[every.index(left[0])].button if left else share
        played = tr("{done} of {all} played", done=len(every) - len(left), all=len(every))
        side = Panel(heading(played), self.countdown(), 4, row(share, STRETCH), gap=0, margin=12)
        side.setFixedWidth(_SIDE)
        intro = tr("The same five for everybody, new at midnight.")
        return [
            masthead(long_date(self.today), tr("The Dailies"), intro),
            Tall(
                row(
                    column(*map(Tall, rows), gap=6),
                    column(side, Tall(self._calendar()), gap=6),
                    gap=12,
                    grow=(1, 0),
                )
            ),
        ]

    def _calendar(self) -> Panel:
        every = dailies(self.hub.game)
        daily, names = every[self._shown], {n: each.name(tr) for n, each in enumerate(every)}
        archive = partial(open_daily, self.hub, daily) if isinstance(daily, Puzzle) else None
        picker = Picker(tr("Calendar"), names, self._shown, self._show_calendar)
        panel = calendar_panel(
            self._month, self.today, daily.standing, self._turn_to, archive, above=picker
        )
        panel.setFixedWidth(_SIDE)
        return panel

    def _show_calendar(self, index: int) -> None:
        self._shown = index
        self.refresh()

    def _turn_to(self, month: date) -> None:
        self._month = month
        self.refresh()
