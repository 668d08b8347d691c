"""The sheet on which a player picks their company and their house rules."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from app.arcade.game import ArcadeGame
from app.play.arcade.house import CHOICES, House, usual_house
from app.play.arcade.local_session import LocalSession, last_house
from app.ui.arcade.dress import dressed
from app.ui.arcade.personality import personality
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import game_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.chips import Choice
from app.ui.kit.layout import Panel, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, note, title
from app.ui.live.seats import SeatCard, Seating


class HouseSheet(Sheet):
    def __init__(self, hub: Hub, arcade_game: ArcadeGame) -> None:
        super().__init__(tr("House rules"))
        self._hub, self._arcade_game = hub, arcade_game
        self.house = last_house(hub.game, arcade_game) or usual_house(arcade_game)
        self._seats = [SeatCard(hub.table, 0, hub.game.player.name or tr("You"), "")]
        self._pickers: list[Choice[str]] = []
        lines: list[tuple[QLabel, QWidget]] = []
        bots = {bot.name: bot.name for bot in arcade_game.engine.bots}
        for place, bot in enumerate(self.house.company):
            name = tr("Seat {number}", number=place + 2)
            self._seats.append(SeatCard(hub.table, place + 1, bot, name))
            self._pickers.append(Choice(name, bots, bot, partial(self._seat, place)))
            lines.append((note(name, wrap=False), self._pickers[-1]))
        for rule, values in CHOICES[arcade_game.id].items():
            name, options = _rule_name(rule), {value: str(value) for value in values}
            choice = Choice(name, options, self.house.variant[rule], partial(self._set, rule))
            lines.append((note(name, wrap=False), choice))
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(2, 1)
        for down, (words, chips) in enumerate(lines):
            grid.addWidget(words, down, 0)
            grid.addWidget(chips, down, 1)
        look = personality(arcade_game)
        cancel = self.button(tr("Cancel"), lambda: None, Weight.QUIET)
        start = self.button(tr("Start"), self._start, Weight.FILLED)
        unscored = note(tr("This table is for fun: it earns no cards, XP or gold."))
        self.fill(
            column(
                column(
                    kicker(game_name(arcade_game), look.accent), title(tr("House rules"), 28), gap=0
                ),
                Seating(hub.table, self._seats, 0),
                Panel(grid, margin=10),
                row(unscored, cancel, start, gap=2, grow=(1,)),
            ),
            760,
        )
        dressed(self, look)

    def _seat(self, place: int, bot: str) -> None:
        self.house = self.house.seating(place, bot)
        for name, picker, seat in zip(
            self.house.company, self._pickers, self._seats[1:], strict=True
        ):
            picker.show_value(name)
            seat.show_name(name)

    def _set(self, rule: str, value: int) -> None:
        self.house = replace(self.house, variant=self.house.variant | {rule: value})

    def _start(self) -> None:
        sit_under(self._hub, self._arcade_game, self.house)


def sit_under(hub: Hub, arcade_game: ArcadeGame, house: House) -> None:
    """Begins a game under these rules, or goes back to the one under way."""
    if session := hub.attempt(partial(LocalSession, hub.game, arcade_game, house=house)):
        hub.go(Place.TABLE, session)


def house_words(house: House) -> str:
    """The rules in a line."""
    rules = (f"{_rule_name(rule)}: {value}" for rule, value in house.variant.items())
    return " · ".join([tr("House rules"), *rules])


def _rule_name(rule: str) -> str:
    return {
        "water": tr("Water at the start"),
        "turns": tr("Turns each"),
        "hands": tr("Hands"),
        "chips": tr("Chips each"),
    }[rule]
