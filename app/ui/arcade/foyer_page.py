"""A game's foyer: its rules, its card, and the ways to play it."""

import re
from datetime import date
from functools import partial

from app.arcade.game import ArcadeGame
from app.arcade.results import daily_of, daily_streak
from app.arcade.scoring import best_score
from app.core.wording import clock_words
from app.play.arcade.local_session import LocalSession, in_progress
from app.play.game import today
from app.poc.model.tables import LIBRARY
from app.ui.arcade.personality import personality
from app.ui.arcade.shelf_boxes import art_of
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import long_date, players_words, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import card_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, column, row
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
        arcade_game, manifest = self.arcade_game, self.arcade_game.manifest
        ways = self._puzzle() if arcade_game.solo else self._table()
        rules = Panel(
            kicker(tr("How to play"), personality(arcade_game).accent),
            *(
                row(column(label("•", wrap=False), STRETCH), label(each), grow=(0, 1))
                for each in _sentences(tr(manifest.get("rules", "")))
            ),
            gap=3,
        )
        side = Tall(self._archive()) if arcade_game.solo and arcade_game.built_in else None
        art = poster(personality(arcade_game).tile, art_of(arcade_game))
        # The picture goes under whichever column is the shorter.
        left = column(*ways, rules, art if arcade_game.solo else STRETCH)
        right = column(self._prize(), side if arcade_game.solo else art)
        return [
            masthead(players_words(arcade_game), arcade_game.name, tr(manifest.get("summary", ""))),
            Tall(row(left, right, gap=12, grow=(1, 0) if arcade_game.solo else (2, 1))),
        ]

    def _puzzle(self) -> list[Part]:
        hub, arcade_game, day = self.hub, self.arcade_game, today(self.hub.game)
        words = tr("Resume") if in_progress(hub.game, arcade_game) else tr("New puzzle")
        self.default = Button(
            words,
            partial(self._play, None),
            Weight.OUTLINED if arcade_game.built_in else Weight.FILLED,
        )
        best = best_score(hub.save, arcade_game)
        about = (
            tr("As many as you like.")
            if best is None
            else tr("Your best score: {score}", score=best)
        )
        endless = Panel(
            row(column(heading(tr("Endless")), note(about), gap=0), self.default, grow=(1,)),
            margin=14,
        )
        if not arcade_game.built_in:
            return [endless]
        done, about = daily_of(hub.save, arcade_game.id, day), tr("The same puzzle for everyone.")
        words = (
            tr("Resume today's") if in_progress(hub.game, arcade_game, day) else tr("Play today's")
        )
        if done:
            words, about = (
                tr("See result"),
                f"{tr('Score {score}', score=done.score)} · {clock_words(done.seconds)}",
            )
        play = Button(words, partial(self._play, day), Weight.OUTLINED if done else Weight.FILLED)
        self.default = self.default if done else play
        streak = tr(
            "Streak: {days}", days=daily_streak(hub.save, arcade_game.id).length(hub.game.clock())
        )
        daily = column(
            kicker(long_date(day), personality(arcade_game).accent),
            heading(tr("The daily")),
            note(f"{about} · {streak}"),
            gap=0,
        )
        return [Panel(row(daily, play, grow=(1,)), margin=14), endless]

    def _archive(self) -> Panel:
        hub = self.hub

        def solved(day: date) -> bool:
            daily = daily_of(hub.save, self.arcade_game.id, day)
            return bool(daily and daily.solved)

        def turn_to(month: date) -> None:
            self._month = month
            self.refresh()

        return calendar_panel(self._month, today(hub.game), solved, turn_to, self._play)

    def _table(self) -> list[Part]:
        hub, arcade_game = self.hub, self.arcade_game
        words = tr("Back to the table") if in_progress(hub.game, arcade_game) else tr("Take a seat")
        self.default = Button(
            words, partial(self._play, None), Weight.FILLED, key=tr("Enter"), height=56
        )
        speeds = {"relaxed": tr("Relaxed"), "brisk": tr("Brisk")}
        speed: Choice[str] = Choice(
            tr("Bot speed"),
            speeds,
            hub.options.bot_speed,
            lambda value: hub.prefer(bot_speed=value),
        )
        host = Button(tr("Host for friends…"), self._host, icon="access-point")
        join = Button(tr("Join a served table…"), self._join, Weight.QUIET)
        regulars = [
            row(strong(bot.name), note(tr(bot.about)), grow=(0, 1))
            for bot in arcade_game.engine.bots
        ]
        return [
            Panel(
                row(self.default, host, STRETCH),
                row(note(tr("Bot speed"), wrap=False), speed, STRETCH, join),
                note(tr("To join a friend's table, paste their invite anywhere in Gamr.")),
                gap=4,
                margin=14,
            ),
            Panel(kicker(tr("The regulars")), *regulars, gap=4),
        ]

    def _prize(self) -> Panel | None:
        hub, game = self.hub, self.arcade_game.id
        if not self.arcade_game.built_in:
            return None
        owned, par, best = (
            hub.save.get(LIBRARY, game),
            hub.rules.arcade.games[game].par,
            best_score(hub.save, self.arcade_game),
        )
        words = tr("Make par to earn this card.")
        if owned:
            words = tr(
                "Your first par each day gives this card XP, and you {gold} gold.",
                gold=hub.rules.arcade.par_gold,
            )
        figure = card_figure(
            hub.rules.arcade_cards[game], 96, stage=owned.stage if owned else 1, unmet=not owned
        )
        yours = None if best is None else strong(tr("Best: {score}", score=best))
        about = column(heading(tr("Par {par}", par=par)), note(words), yours, STRETCH, gap=2)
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
