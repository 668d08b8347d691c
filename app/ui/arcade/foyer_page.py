"""A game's foyer: its rules, its card, and the ways to play it."""

import re
from datetime import date
from functools import partial

from PySide6.QtWidgets import QGridLayout

from app.arcade.game import ArcadeGame
from app.arcade.scoring import best_score
from app.play.arcade.house import CHOICES, House
from app.play.arcade.local_session import LocalSession, in_progress, last_house
from app.play.dailies import Puzzle
from app.play.game import today
from app.poc.model.tables import LIBRARY
from app.ui.arcade.dress import dressed, skin_of
from app.ui.arcade.house_sheet import HouseSheet, house_words, sit_under
from app.ui.arcade.personality import personality
from app.ui.arcade.puzzles.home import TodayCard, endless_row
from app.ui.arcade.shelf_boxes import art_of
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import game_name, game_words, players_words, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import card_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, column, row
from app.ui.kit.sheet import question
from app.ui.kit.skin import RIBBON
from app.ui.kit.text import heading, kicker, label, note, strong
from app.ui.links.name_sheet import with_name
from app.ui.widgets.calendar import calendar_panel
from app.ui.widgets.shelf_box import poster


class FoyerPage(PaperPage[ArcadeGame]):
    needs_starter = False
    arcade_game: ArcadeGame
    _month: date

    def enter(self) -> None:
        self.arcade_game, self._month = self.subject, today(self.hub.game)
        super().enter()

    def build(self) -> list[Part]:
        arcade_game = self.arcade_game
        ways = self._puzzle() if arcade_game.solo else self._table()
        rules = Panel(
            kicker(tr("How to play"), personality(arcade_game).accent),
            *(
                row(column(label("•", wrap=False), STRETCH), label(each), grow=(0, 1))
                for each in _sentences(game_words(arcade_game, "rules"))
            ),
            gap=3,
        )
        top = masthead(
            players_words(arcade_game), game_name(arcade_game), game_words(arcade_game, "summary")
        )
        if arcade_game.solo and arcade_game.built_in:
            side = column(self._prize(), Tall(self._archive()))
            return [top, Tall(row(column(*ways), side, gap=12, grow=(1, 0))), rules]
        art = poster(personality(arcade_game).tile, art_of(arcade_game), 130)
        if arcade_game.solo:
            return [top, *ways, rules, art]
        left, right = column(*ways), column(self._prize(), art)
        return [top, Tall(row(left, right, gap=12, grow=(2, 1))), rules]

    def refresh(self) -> None:
        super().refresh()
        dressed(self, personality(self.arcade_game))
        self.scroller.setViewportMargins(0, RIBBON, 0, 0)  # nothing scrolls over it

    def _puzzle(self) -> list[Part]:
        hub, arcade_game = self.hub, self.arcade_game
        card = TodayCard(hub, arcade_game, self._play) if arcade_game.built_in else None
        due = card.button if card and not card.over else None
        weight = Weight.OUTLINED if due else Weight.FILLED
        endless, button = endless_row(hub, arcade_game, self._play, weight)
        self.default = due or button
        return [Tall(card) if card else None, endless]

    def _archive(self) -> Panel:
        game, skin = self.hub.game, skin_of(personality(self.arcade_game))

        def turn_to(month: date) -> None:
            self._month = month
            self.refresh()

        standing = Puzzle(game, self.arcade_game).standing
        return calendar_panel(self._month, today(game), standing, turn_to, self._play, skin)

    def _table(self) -> list[Part]:
        hub, arcade_game = self.hub, self.arcade_game
        words = tr("Back to the table") if in_progress(hub.game, arcade_game) else tr("Take a seat")
        self.default = Button(
            words, partial(self._play, None), Weight.FILLED, key=tr("Enter"), height=56
        )
        speeds = {"brisk": tr("Brisk"), "relaxed": tr("Relaxed")}
        speed: Choice[str] = Choice(
            tr("Bot speed"),
            speeds,
            hub.options.bot_speed,
            lambda value: hub.prefer(bot_speed=value),
        )
        host = Button(tr("Host for friends…"), self._host, icon="access-point")
        join = Button(tr("Join a served table…"), self._join, Weight.QUIET)
        house = last_house(hub.game, arcade_game, unfinished=True)
        regulars = QGridLayout()
        regulars.setSpacing(4)
        regulars.setHorizontalSpacing(12)
        regulars.setColumnStretch(1, 1)
        for down, bot in enumerate(arcade_game.engine.bots):
            regulars.addWidget(strong(bot.name), down, 0)
            regulars.addWidget(note(tr(bot.about)), down, 1)
        return [
            Panel(
                row(self.default, host, None if house else self._house_rules(), STRETCH, gap=2),
                self._house_game(house) if house else None,
                row(note(tr("Bot speed"), wrap=False), speed, STRETCH, join),
                note(tr("To join a friend's table, paste their invite anywhere in Gamr.")),
                gap=4,
                margin=14,
            ),
            Tall(Panel(kicker(tr("The regulars")), regulars, gap=4)),
        ]

    def _house_rules(self) -> Button | None:
        hub, arcade_game = self.hub, self.arcade_game
        if arcade_game.id not in CHOICES:
            return None
        return Button(tr("House rules…"), lambda: hub.cover(HouseSheet(hub, arcade_game)))

    def _house_game(self, house: House) -> Part:
        hub, arcade_game = self.hub, self.arcade_game

        def abandon() -> None:
            hub.attempt(lambda: LocalSession(hub.game, arcade_game, house=house).keep(give_up=True))
            self.refresh()

        def ask() -> None:
            body = tr("It was not scored, so you lose only your place in it.")
            hub.cover(question(tr("Abandon the house game?"), body, tr("Abandon"), abandon))

        return row(
            Button(tr("Resume house game"), partial(sit_under, hub, arcade_game, house)),
            Button(tr("Abandon…"), ask, Weight.QUIET),
            note(house_words(house)),
            gap=2,
            grow=(0, 0, 1),
        )

    def _prize(self) -> Panel | None:
        hub, game = self.hub, self.arcade_game.id
        if not self.arcade_game.built_in:
            return None
        owned, par, best = (
            hub.save.get(LIBRARY, game),
            hub.rules.arcade.games[game].par,
            best_score(hub.save, self.arcade_game),
        )
        words = tr("Reach that score to earn this card.")
        if owned:
            words = tr(
                "Your first par each day gives this card XP, and you {gold} gold.",
                gold=hub.rules.arcade.par_gold,
            )
        figure = card_figure(
            hub.rules.arcade_cards[game], 96, stage=owned.stage if owned else 1, unmet=not owned
        )
        yours = None if best is None else strong(tr("Best: {score}", score=best))
        if hub.rules.arcade.games[game].par_is_gain:
            title = tr("Par: gain {par}", par=par)
            yours = strong(tr("Best gain: {score}", score=best)) if best else None
        else:
            title = tr("Par {par}", par=par)
        about = column(heading(title), note(words), yours, STRETCH, gap=2)
        panel = Panel(row(figure, about, grow=(0, 1)), margin=12)
        if self.arcade_game.solo:
            panel.setFixedWidth(292)  # as wide as the calendar
        return panel

    def _play(self, daily: date | None) -> None:
        if session := self.hub.attempt(
            partial(LocalSession, self.hub.game, self.arcade_game, daily)
        ):
            self.hub.go(Place.PUZZLE if self.arcade_game.solo else Place.TABLE, session)

    def _host(self) -> None:
        from app.ui.live.hosting import host

        host(self.hub, self.arcade_game)

    def _join(self) -> None:
        from app.ui.arcade.join_server import JoinSheet

        with_name(self.hub, lambda: self.hub.cover(JoinSheet(self.hub, self.arcade_game)))


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text, maxsplit=12) if text else []
