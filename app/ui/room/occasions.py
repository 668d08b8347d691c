"""How each occasion for a battle is billed, and where the player goes after it."""

from typing import NamedTuple

from app.poc.records import LIBRARY, Encounter
from app.ui.hub import Hub
from app.ui.places import Place
from app.ui.words import tr


class Billing(NamedTuple):
    title: str
    caption: str  # under the opponent's HP
    home: Place
    way_home: str


def billing(hub: Hub, encounter: Encounter) -> Billing:
    owned = hub.save.get(LIBRARY, encounter.battle.foe.card.id)
    return Billing(
        tr("Hunt {number:,}", number=hub.game.player.hunts),
        tr("Wild · already owned") if owned else tr("Wild · new to you!"),
        Place.HUNT,
        tr("Back to the tracks"),
    )
