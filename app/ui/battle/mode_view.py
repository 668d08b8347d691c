"""How each occasion for a battle is billed, and where the player goes after it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.play.replays import MatchReplay, Replay
from app.poc.model.tables import LIBRARY, Encounter, InChallenge, InGauntlet, OnHunt
from app.poc.modes.gauntlet.runs import run_of
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.widgets.key_seal import key_name


class Billing(NamedTuple):
    title: str
    caption: str  # under the opponent's HP
    go_home: Callable[[], None]
    way_home: str


def kind_name(kind: str) -> str:
    return {
        "hunt": tr("Hunt"),
        "gauntlet": tr("Gauntlet"),
        "challenge": tr("Challenge"),
        "team-challenge": tr("Challenge"),
        "cup": tr("Cup"),
        "expedition": tr("Expedition"),
    }[kind]


def billing(hub: Hub, encounter: Encounter) -> Billing:
    match encounter.occasion:
        case OnHunt():
            owned = hub.save.get(LIBRARY, encounter.battle.foe.card.id)
            return Billing(
                tr("Hunt {number:,}", number=hub.game.player.hunts),
                tr("Wild · already owned") if owned else tr("Wild · new to you!"),
                partial(hub.go, Place.HUNT),
                tr("Back to the tracks"),
            )
        case InGauntlet(day=day):
            attempts = run_of(hub.save, day).attempts
            return Billing(
                tr("Gauntlet · fight {number}", number=len(attempts)),
                tr("Try {attempt}", attempt=attempts[-1]),
                partial(hub.go, Place.GAUNTLET, day),
                tr("Back to the Gauntlet"),
            )
        case InChallenge(sender=sender):
            return Billing(
                tr("Challenge"),
                tr("Sent by: {who}", who=key_name(sender, hub.game.did)),
                partial(hub.go, Place.SHELF),
                tr("Done") if hub.game.player.active else tr("Pick your starter"),
            )


def watch(hub: Hub, replay: Replay | MatchReplay) -> None:
    hub.go(Place.REPLAY if isinstance(replay, Replay) else Place.MATCH_REPLAY, replay)
