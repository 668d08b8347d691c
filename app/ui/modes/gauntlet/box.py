"""Its box on the shelf."""

from functools import partial

from app.play.game import today
from app.poc.modes.gauntlet.runs import pairings, run_of
from app.poc.modes.gauntlet.streaks import streak
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.widgets import shelf_box_art
from app.ui.widgets.shelf_box import Box


def box(hub: Hub) -> Box:
    save, rules, day = hub.save, hub.rules, today(hub.game)
    return Box(
        tr("Daily Gauntlet"),
        tr("Three fights, same for all"),
        tr("Cleared today")
        if run_of(save, day).cleared
        else tr("Daily · Streak: {days}", days=streak(save, hub.game.clock())),
        "red",
        partial(
            shelf_box_art.gauntlet,
            opponents=[each.opponent for each in pairings(rules, day)],
        ),
        Place.GAUNTLET,
    )
