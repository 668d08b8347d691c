"""Commands that only look."""

import typer
from msgspec.structs import replace

from app.cli import json_output
from app.cli.next_steps import situation
from app.cli.output import AsJson, open_game, print_json, print_table
from app.content.rulesets import classic
from app.poc.model import names
from app.poc.model.cards import Card
from app.poc.model.tables import IMPORTS, LIBRARY
from app.poc.modes.gauntlet.streaks import streak
from app.poc.packs.cards import imported_card
from app.poc.packs.trust import verified

commands = typer.Typer()

CARD_HEADINGS = ("Id", "Name", "Genre", "Rarity", "Rating")


def card_cells(card: Card) -> tuple[str, ...]:
    rarity = names.RARITY[card.rarity] + ", Collector's Edition" * card.edition
    return card.id, card.name, names.GENRE[card.genre], rarity, names.RATING[card.rating]


def known_cards(context: typer.Context) -> dict[str, Card]:
    """The built-in games and, if there is a save, its imports and whatever else it owns."""
    rules = classic()
    cards = rules.dex | rules.arcade_cards
    if context.obj.save.exists():
        save = open_game(context).save
        owned = {key: each.card for key, each in save.rows(LIBRARY).items()}
        cards |= {key: card for key, card in owned.items() if key not in cards}
        for key, each in save.rows(IMPORTS).items():
            cards[key] = imported_card(rules, each.game, verified(save, each))
        cards |= {
            key: replace(cards[key], edition=True) for key, card in owned.items() if card.edition
        }
    return cards


@commands.command()
def status(context: typer.Context, as_json: AsJson = False) -> None:
    """Show your save and your library."""

    game = open_game(context)
    with game.save.snapshot():
        player, did, events = game.player, game.did, game.save.head.length
        days = streak(game.save, game.clock())
        library = sorted(game.save.rows(LIBRARY).values(), key=lambda each: each.card.id)
    if as_json:
        tallies = {
            "wins": player.wins,
            "hunts": player.hunts,
            "chain": player.chain,
            "streak": days,
        }
        print_json(
            {"did": did, **tallies, "events": events, "active": player.active}
            | json_output.situation(game.rules, game.save)
            | {"library": [json_output.fighter(each) for each in library]}
        )
        return
    print(did)
    print(f"Gold {player.gold} · wins {player.wins} · hunts {player.hunts} · streak {days}")
    if library:
        print_table(
            ("", *CARD_HEADINGS, "Level", "XP"),
            (
                ("*" * (each.card.id == player.active), *card_cells(each.card), each.level, each.xp)
                for each in library
            ),
        )
    print(*situation(game.rules, game.save), sep="\n")


@commands.command()
def dex(context: typer.Context, as_json: AsJson = False) -> None:
    """List every known game."""
    cards = known_cards(context).values()
    if as_json:
        print_json([json_output.card(card) for card in cards])
    else:
        print_table((*CARD_HEADINGS, "Year"), ((*card_cells(card), card.year) for card in cards))
