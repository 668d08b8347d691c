"""What is in progress, and which of the day's dailies are left."""

from collections.abc import Iterator
from functools import partial

from app.arcade.results import daily_of
from app.play.arcade.catalog import arcade_games
from app.play.arcade.local_session import in_progress
from app.play.game import today
from app.poc.modes.cup.bracket import running_cup
from app.poc.modes.gauntlet.runs import open_days, run_of
from app.poc.modes.playthrough.progress import daily_number, open_run
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.layout import Part, Tiles, row
from app.ui.kit.text import kicker, note

Shortcut = tuple[str, Place, object]


def today_parts(hub: Hub) -> list[Part]:
    going, left = list(begun(hub)), list(dailies_left(hub))
    return [
        _line(hub, tr("In progress"), going, "play") if going else None,
        _line(hub, tr("Dailies left"), left, "calendar-star")
        if left
        else note(tr("You have played all of today's dailies.")),
    ]


def _line(hub: Hub, caption: str, shortcuts: list[Shortcut], icon: str) -> Part:
    buttons = [
        Button(words, partial(hub.go, place, subject), Weight.OUTLINED, icon=icon, height=40)
        for words, place, subject in shortcuts
    ]
    title = kicker(caption)
    title.setFixedWidth(120)
    return row(title, Tiles(buttons, 150, gap=0, fill=False), grow=(0, 1))


def begun(hub: Hub) -> Iterator[Shortcut]:
    save, day = hub.save, today(hub.game)
    if open_run(save):
        yield tr("The Playthrough"), Place.PLAYTHROUGH, None
    if running_cup(save):
        yield tr("Your cup"), Place.CUP, None
    runs = (run_of(save, each) for each in open_days(save, day))
    if any(run.attempts and not run.cleared for run in runs):
        yield tr("Daily Gauntlet"), Place.GAUNTLET, None
    for game in arcade_games().values():
        if in_progress(hub.game, game) or in_progress(hub.game, game, day):
            yield game.name, Place.FOYER, game


def dailies_left(hub: Hub) -> Iterator[Shortcut]:
    save, day = hub.save, today(hub.game)
    if not run_of(save, day).attempts:
        yield tr("Gauntlet"), Place.GAUNTLET, None
    if not daily_number(save, day):
        yield tr("Playthrough"), Place.PLAYTHROUGH, None
    for game in arcade_games().values():
        played = daily_of(save, game.id, day) or in_progress(hub.game, game, day)
        if game.solo and game.built_in and not played:
            yield game.name, Place.FOYER, game
