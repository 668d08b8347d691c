"""Its box on the shelf."""

from functools import partial

from app.poc.collection.tallies import tally
from app.poc.modes.playthrough.history import last_run
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.widgets import shelf_box_art
from app.ui.widgets.shelf_box import Box


def box(hub: Hub) -> Box:
    run, fighter = last_run(hub.save), hub.save.active_fighter()
    return Box(
        tr("The Playthrough"),
        tr("Three eras, one life"),
        tr("In progress · stop {number}", number=run.passed + 1)
        if run and not run.over
        else tr("30 min · Wins: {count}", count=tally(hub.save, "playthroughs-won")),
        "teal",
        partial(shelf_box_art.playthrough, card=fighter.card, stage=fighter.stage),
        Place.PLAYTHROUGH,
    )
