"""What stands on the shelf, family by family."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from app.play.gauntlet import today
from app.poc.collection.tallies import tally
from app.poc.model.tables import LIBRARY, MET, PACKS
from app.poc.modes.gauntlet.runs import pairings, run_of, streak
from app.ui.arcade.shelf_boxes import arcade_boxes
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.widgets import shelf_box_art
from app.ui.widgets.shelf_box import Box


def families(hub: Hub) -> dict[str, list[Box]]:
    save, player, rules = hub.save, hub.game.player, hub.rules
    fighter, dex = save.active_fighter(), list(rules.dex.values())
    day = today(hub.game)
    # Looking up a few keys keeps the shelf instant however large the library is.
    shown = [fighter]
    for card in reversed(dex):
        if len(shown) < 3 and card.id != fighter.card.id and card.id in save.rows(MET):
            shown += filter(None, [save.get(LIBRARY, card.id)])

    def box(
        place: Place,
        title: str,
        tagline: str,
        small: str,
        tile: str,
        art: Callable[[QPainter], None],
    ) -> Box:
        return Box(title, tagline, small, tile, art, partial(hub.go, place))

    return {
        tr("Play"): [
            box(
                Place.HUNT,
                tr("Hunt"),
                tr("Follow the tracks"),
                tr("1 player · Wins: {wins:,}", wins=player.wins),
                "green",
                partial(shelf_box_art.hunt, fighter=fighter, lurker=dex[40]),
            ),
            box(
                Place.GAUNTLET,
                tr("Daily Gauntlet"),
                tr("Three fights, the same for all"),
                tr("Cleared today")
                if run_of(save, day).cleared
                else tr("Daily · Streak: {days}", days=streak(save, day)),
                "red",
                partial(
                    shelf_box_art.gauntlet,
                    opponents=[each.opponent for each in pairings(rules, day)],
                ),
            ),
            box(
                Place.LEAGUE,
                tr("The League"),
                tr("Teams, cups and expeditions"),
                tr("3 a side · Trophies: {count}", count=tally(save, "trophies")),
                "violet",
                partial(shelf_box_art.league, team=rules.starters),
            ),
            box(
                Place.FORGE,
                tr("The Forge"),
                tr("Turn an idea into a card"),
                tr("Forged: {count:,}", count=tally(save, "forged")),
                "night",
                shelf_box_art.forge,
            ),
            box(
                Place.CHALLENGE,
                tr("Challenges"),
                tr("Fight a friend's link"),
                tr("2 players · By link"),
                "blue",
                partial(shelf_box_art.challenge, rivals=(dex[17], dex[97])),
            ),
        ],
        tr("Arcade"): arcade_boxes(hub),
        tr("Collect"): [
            box(
                Place.LIBRARY,
                tr("Library"),
                tr("Every game you have caught"),
                tr("Owned: {count:,}", count=player.owned),
                "blue",
                partial(shelf_box_art.fan, fighters=shown),
            ),
            box(
                Place.DEX,
                tr("Dex"),
                tr("Who is still out there?"),
                tr("Met: {met} of {all}", met=len(save.rows(MET)), all=len(dex)),
                "yellow",
                partial(shelf_box_art.dex, cards=(rules.starters[2], dex[12], dex[88])),
            ),
            box(
                Place.COLLECTION,
                tr("Collection"),
                tr("Milestones and genre sets"),
                tr("Dex games: {count}", count=tally(save, "dex")),
                "violet",
                shelf_box_art.collection,
            ),
            box(
                Place.SHOP,
                tr("Shop"),
                tr("Bait for the games you want"),
                tr("{gold:,} gold", gold=player.gold),
                "teal",
                shelf_box_art.shop,
            ),
            box(
                Place.RECORD,
                tr("Record"),
                tr("Charts, feats and replays"),
                tr("Battles: {count:,}", count=tally(save, "battles")),
                "orange",
                shelf_box_art.record,
            ),
        ],
        tr("The house"): [
            box(
                Place.PACKS,
                tr("Packs"),
                tr("Bring your own games"),
                tr("Packs: {count}", count=len(save.rows(PACKS))),
                "blue",
                partial(shelf_box_art.packs, card=dex[112]),
            ),
            box(
                Place.RULEBOOK,
                tr("Rulebook"),
                tr("Every rule and every number"),
                tr("Reference"),
                "red",
                shelf_box_art.rulebook,
            ),
            box(
                Place.IDENTITY,
                tr("Identity"),
                tr("Your key and your signed log"),
                tr("Events: {count:,}", count=save.head.length),
                "night",
                shelf_box_art.identity,
            ),
            box(
                Place.OPTIONS,
                tr("Options"),
                tr("Tables, speed and sound"),
                tr(hub.table.name),
                "orange",
                shelf_box_art.options,
            ),
            box(
                Place.ABOUT,
                tr("About"),
                tr("Credits and notices"),
                "Gamr",
                "teal",
                shelf_box_art.about,
            ),
        ],
    }
