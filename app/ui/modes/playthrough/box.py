"""Its box on the shelf."""

from functools import partial

from PySide6.QtGui import QPainter

from app.poc.collection.tallies import tally
from app.poc.model.cards import Fighter
from app.poc.modes.playthrough.progress import last_run
from app.ui.art.creatures.bosses import draw_boss
from app.ui.art.creatures.faces import Pose
from app.ui.art.shapes import placed
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.theme.tokens import PAPER
from app.ui.widgets.shelf_box import Box
from app.ui.widgets.shelf_box_art import creature, prop


def box(hub: Hub) -> Box:
    run = last_run(hub.save)
    return Box(
        tr("The Playthrough"),
        tr("Three eras, one life"),
        tr("In progress · stop {number}", number=run.passed + 1)
        if run and not run.over
        else tr("30 min · Wins: {count}", count=tally(hub.save, "playthroughs-won")),
        "teal",
        partial(_art, fighter=hub.save.active_fighter()),
        Place.PLAYTHROUGH,
    )


def _art(painter: QPainter, fighter: Fighter) -> None:
    with placed(painter, 226, 168, 1.65):
        draw_boss(painter, "the-backlog", Pose.IDLE)
    for x, y in ((118, 172), (138, 180), (158, 184)):
        prop(painter, x, y, 12, "circle", PAPER.gold)
    creature(painter, 68, 126, 116, fighter.card, stage=fighter.stage, pose=Pose.ATTACK)
