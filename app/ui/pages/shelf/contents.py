"""What stands on the shelf, family by family."""

from functools import partial

from app.poc.collection.tallies import tally
from app.poc.model.cards import Fighter
from app.poc.model.tables import LIBRARY, MET, PACKS
from app.poc.modes import mode_modules
from app.ui.arcade.shelf_boxes import arcade_families
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.widgets import shelf_box_art
from app.ui.widgets.shelf_box import Box


def families(hub: Hub) -> dict[str, list[Box]]:
    """Each heading of the shelf, with its boxes."""
    return {
        tr("Play"): _play(hub),
        **arcade_families(),
        tr("Collect"): _collect(hub),
        tr("The house"): _house(hub),
    }


def _play(hub: Hub) -> list[Box]:
    save, rules = hub.save, hub.rules
    boxes = [
        Box(
            tr("The League"),
            tr("Teams, cups, expeditions"),
            tr("3 a side · Trophies: {count}", count=tally(save, "trophies")),
            "violet",
            partial(shelf_box_art.league, team=rules.starters),
            Place.LEAGUE,
        ),
        Box(
            tr("The Forge"),
            tr("Turn an idea into a card"),
            tr("Forged: {count:,}", count=tally(save, "forged")),
            "night",
            shelf_box_art.forge,
            Place.FORGE,
        ),
    ]
    boxes += [each.box(hub) for each in mode_modules("box", "app.ui.modes")]
    return sorted(boxes, key=lambda box: list(Place).index(box.place))


def _collect(hub: Hub) -> list[Box]:
    save, player, rules, dex = hub.save, hub.game.player, hub.rules, list(hub.rules.dex.values())
    return [
        Box(
            tr("Library"),
            tr("All that you have caught"),
            tr("Owned: {count:,}", count=player.owned),
            "blue",
            partial(shelf_box_art.fan, fighters=_three_owned(hub)),
            Place.LIBRARY,
        ),
        Box(
            tr("Dex"),
            tr("Who is still out there?"),
            tr("Met: {met} of {all}", met=len(save.rows(MET)), all=len(dex)),
            "yellow",
            partial(shelf_box_art.dex, cards=(rules.starters[2], dex[12], dex[88])),
            Place.DEX,
        ),
        Box(
            tr("Collection"),
            tr("Milestones and genre sets"),
            tr("Dex games: {count}", count=tally(save, "dex")),
            "violet",
            shelf_box_art.collection,
            Place.COLLECTION,
        ),
        Box(
            tr("Shop"),
            tr("Bait for rarer games"),
            tr("{gold:,} gold", gold=player.gold),
            "teal",
            shelf_box_art.shop,
            Place.SHOP,
        ),
        Box(
            tr("Record"),
            tr("Charts, feats and replays"),
            tr("Battles: {count:,}", count=tally(save, "battles")),
            "orange",
            shelf_box_art.record,
            Place.RECORD,
        ),
    ]


def _house(hub: Hub) -> list[Box]:
    save, dex = hub.save, list(hub.rules.dex.values())
    return [
        Box(
            tr("Packs"),
            tr("Bring your own games"),
            tr("Packs: {count}", count=len(save.rows(PACKS))),
            "blue",
            partial(shelf_box_art.packs, card=dex[112]),
            Place.PACKS,
        ),
        Box(
            tr("Rulebook"),
            tr("Every rule and number"),
            tr("Reference"),
            "red",
            shelf_box_art.rulebook,
            Place.RULEBOOK,
        ),
        Box(
            tr("Identity"),
            tr("Your key and signed log"),
            tr("Events: {count:,}", count=save.head.length),
            "night",
            shelf_box_art.identity,
            Place.IDENTITY,
        ),
        Box(
            tr("Options"),
            tr("Tables, speed and sound"),
            tr(hub.table.name),
            "orange",
            shelf_box_art.options,
            Place.OPTIONS,
        ),
        Box(
            tr("About"), tr("Credits and notices"), "Gamr", "teal", shelf_box_art.about, Place.ABOUT
        ),
    ]


def _three_owned(hub: Hub) -> list[Fighter]:
    """Looking up a few keys keeps the shelf instant however large the library is."""
    shown = [hub.save.active_fighter()]
    for card in reversed(hub.rules.dex.values()):
        if len(shown) < 3 and card.id != shown[0].card.id and card.id in hub.save.rows(MET):
            shown += filter(None, [hub.save.get(LIBRARY, card.id)])
    return shown
