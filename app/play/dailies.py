"""The five dailies side by side: how each day stands, each streak, and one result to share."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, Protocol

from msgspec import Struct

from app.arcade.game import ArcadeGame
from app.arcade.results import daily_of, daily_streak
from app.content.rulesets import ruleset
from app.core.wording import Translate, clock_words, english
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import in_progress
from app.play.game import Game, today
from app.poc.league.ruleset import league_of
from app.poc.model.days import Streak
from app.poc.modes.gauntlet.runs import open_days, run_of
from app.poc.modes.gauntlet.streaks import clears
from app.poc.modes.playthrough.history import daily_run, daily_runs

Standing = Literal["due", "begun", "won", "lost"]
OVER: tuple[Standing, ...] = ("won", "lost")
_MARKS: dict[Standing, str] = {"due": "⬜", "begun": "⏳", "won": "✅", "lost": "❌"}


class Daily(Protocol):
    """Something that is the same for everybody on a date."""

    @property
    def streak(self) -> Streak: ...
    def name(self, tr: Translate) -> str: ...
    def standing(self, day: date) -> Standing: ...
    def result(self, day: date, tr: Translate) -> str:
        """How a day that has been played went, in figures that give nothing away."""


class Gauntlet(Struct, frozen=True):
    game: Game

    @property
    def streak(self) -> Streak:
        return clears(self.game.save)

    def name(self, tr: Translate) -> str:
        return tr("Gauntlet")

    def standing(self, day: date) -> Standing:
        run = run_of(self.game.save, day)
        if not run.attempts:
            return "due"
        if run.cleared:
            return "won"
        return "lost" if day < open_days(self.game.save, today(self.game))[0] else "begun"

    def result(self, day: date, tr: Translate) -> str:
        run, fights = run_of(self.game.save, day), len(self.game.rules.gauntlet.fights)
        won = tr("{won} of {all} won", won=len(run.won), all=fights)
        return f"{won} · {tr('{count} try|{count} tries', count=sum(run.attempts))}"


class Playthrough(Struct, frozen=True):
    game: Game

    @property
    def streak(self) -> Streak:
        return daily_runs(self.game.save)

    def name(self, tr: Translate) -> str:
        return tr("Playthrough")

    def standing(self, day: date) -> Standing:
        run = daily_run(self.game.save, day)
        if run is None:
            return "due"
        return "won" if run.phase == "won" else "lost" if run.over else "begun"

    def result(self, day: date, tr: Translate) -> str:
        from app.poc.modes.playthrough.run import score  # which a launch can do without

        run = daily_run(self.game.save, day)
        assert run, "only a day that was played has a result"
        points = score(league_of(ruleset(run.ruleset)), run)
        return tr("Score {score:,} · stops {stops}", score=points, stops=run.passed)


class Puzzle(Struct, frozen=True):
    game: Game
    arcade_game: ArcadeGame

    @property
    def streak(self) -> Streak:
        return daily_streak(self.game.save, self.arcade_game.id)

    def name(self, tr: Translate) -> str:
        return tr(self.arcade_game.name)

    def standing(self, day: date) -> Standing:
        if played := daily_of(self.game.save, self.arcade_game.id, day):
            return "won" if played.solved else "lost"
        return "begun" if in_progress(self.game, self.arcade_game, day) else "due"

    def result(self, day: date, tr: Translate) -> str:
        played = daily_of(self.game.save, self.arcade_game.id, day)
        if played is None:
            return tr("In progress")
        figures = [
            tr("Score {score}", score=played.score),
            tr("{count} move|{count} moves", count=played.moves),
            clock_words(played.seconds),
        ]
        return " · ".join(figures)


def dailies(game: Game) -> Sequence[Daily]:
    """Every daily, in the order in which they are listed."""
    puzzles = (Puzzle(game, each) for each in built_in().values() if each.solo)
    return [Gauntlet(game), Playthrough(game), *puzzles]


def day_text(game: Game, day: date, tr: Translate = english) -> str:
    """The whole day, to paste into a chat. It names no opponent, stop or move."""
    every, lines = dailies(game), []
    for daily in every:
        standing, days = daily.standing(day), daily.streak.ending(day)
        result = "" if standing == "due" else f": {daily.result(day, tr)}"
        flame = f" 🔥{days}" if days > 1 else ""
        lines.append(f"{_MARKS[standing]} {daily.name(tr)}{result}{flame}")
    won = sum(daily.standing(day) == "won" for daily in every)
    return "\n".join([f"{tr('Gamr Dailies {day}', day=day)} · {won}/{len(every)}", *lines])
