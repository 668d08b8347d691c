"""What a new player is told, where, and until when. Each tip is shown once."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from app.poc.collection.goals import unclaimed
from app.poc.collection.library import Use
from app.poc.collection.tallies import tally
from app.poc.modes.playthrough.history import open_run
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.prompts import by_device
from app.ui.i18n.words import card_name, tr

_NEWCOMER = 15  # hunts, after which the basics are taken as known


class Tip(Struct, frozen=True):
    id: str
    words: str
    offer: tuple[str, Callable[[], object]] | None = None  # a button's words and what it does
    waits: bool = False  # for an answer, however long it has been on show


def tips_for(hub: Hub, place: Place) -> Iterator[Tip]:
    """Those that apply now, the most pressing first. What a save has done needs no tip."""
    save, player = hub.save, hub.game.player
    if place is Place.BATTLE and not tally(save, "battles"):
        yield Tip(
            "moves",
            by_device(
                tr("Pick a move with 1 to 4. The stronger it is, the more often it misses."),
                tr("Pick a move. The stronger it is, the more often it misses."),
            ),
        )
    if place is Place.MATCH and not tally(save, "playthroughs-won"):
        yield Tip(
            "quirks",
            by_device(
                tr(
                    "In team battles genre counts for less, and each game has a quirk. "
                    "Keys 5 to 7 switch in a teammate."
                ),
                tr(
                    "In team battles genre counts for less, and each game has a quirk. "
                    "Select a teammate to switch."
                ),
            ),
        )
    if place is Place.RUN and not tally(save, "playthroughs-won"):
        yield from _travelling(hub)
    if place is Place.HUNT and player.hunts < _NEWCOMER:
        yield from _hunting(hub)
    if place in (Place.HUNT, Place.SHELF) and player.hunts >= hub.rules.hunt.guided:
        yield from _invitations(hub, place)


def _hunting(hub: Hub) -> Iterator[Tip]:
    from app.poc.modes.hunt.bot import better_fighter  # which a launch can do without

    if not hub.game.player.hunts:
        yield Tip(
            "tracks",
            tr("Each genre beats two others. Read the tracks, and hunt with the advantage."),
        )
    elif better := better_fighter(hub.rules, hub.save):
        card = better.card
        yield Tip(
            "switching",
            tr(
                "{name} suits these tracks better. Pick a card in your hand to send it.",
                name=card_name(card),
            ),
            (tr("Send it"), partial(hub.act, Use(card.id))),
        )


def _travelling(hub: Hub) -> Iterator[Tip]:
    run = open_run(hub.save)
    if run is None:
        return
    if not run.route:
        yield Tip(
            "map",
            by_device(
                tr("Pick a numbered stop, and follow the dots to the boss on the right."),
                tr("Pick a ringed stop, and follow the dots to the boss on the right."),
            ),
        )
    if fallen := [card_name(each.card) for each in run.party.members if not each.health]:
        yield Tip(
            "fallen",
            tr(
                "{name} is down. A rest at a save point, the blue disk, revives it.", name=fallen[0]
            ),
        )


def _invitations(hub: Hub, place: Place) -> Iterator[Tip]:
    save = hub.save
    if place is Place.SHELF:
        yield from _forging(hub)
    if not tally(save, "playthroughs"):
        yield Tip(
            "playthrough",
            tr("Ready for more? A Playthrough pays gold, XP and a new game, win or lose."),
            (tr("Have a look"), partial(hub.go, Place.PLAYTHROUGH)),
            waits=hub.game.player.hunts < _NEWCOMER,
        )
    if place is Place.HUNT and not tally(save, "goal:won") and unclaimed(hub.rules, save):
        yield Tip(
            "goals",
            tr("You have reached some goals. Their gold is on the shelf, with the next three."),
            (tr("Have a look"), partial(hub.go, Place.SHELF)),
        )
    if place is Place.HUNT:
        yield from _forging(hub)


def _forging(hub: Hub) -> Iterator[Tip]:
    if not tally(hub.save, "forged"):
        yield Tip(
            "forge",
            tr("Describe a game of your own, and the Forge makes it a card. The first is free."),
            (tr("Have a look"), partial(hub.go, Place.FORGE)),
        )
