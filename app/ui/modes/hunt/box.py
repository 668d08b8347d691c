"""Its box on the shelf."""

from functools import partial

from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.widgets import shelf_box_art
from app.ui.widgets.shelf_box import Box


def box(hub: Hub) -> Box:
    player, fighter, dex = hub.game.player, hub.save.active_fighter(), list(hub.rules.dex.values())
    return Box(
        tr("Hunt"),
        tr("Follow the tracks"),
        tr("1 player · Wins: {wins:,}", wins=player.wins),
        "green",
        partial(shelf_box_art.hunt, fighter=fighter, lurker=dex[40]),
        Place.HUNT,
    )
