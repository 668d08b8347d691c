"""Its box on the shelf."""

from functools import partial

from app.poc.sharing.rivals import unbeaten
from app.poc.sharing.tables import RIVALS
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.widgets import shelf_box_art
from app.ui.widgets.shelf_box import Box


def box(hub: Hub) -> Box:
    dex = list(hub.rules.dex.values())
    waiting = sum(unbeaten(hub.save, each) for each in hub.save.rows(RIVALS).values())
    small = tr("2 players · By link")
    if waiting:
        small = tr("{count} card to beat|{count} cards to beat", count=waiting)
    return Box(
        tr("Challenges"),
        tr("Fight a friend's link"),
        small,
        "blue",
        partial(shelf_box_art.challenge, rivals=(dex[17], dex[97])),
        Place.RIVALS,
    )
