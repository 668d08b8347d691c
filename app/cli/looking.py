"""Commands that only look."""

import time
from typing import Annotated

import typer

from app.cli import shapes
from app.cli.output import AsJson, open_game, print_json, print_table, show
from app.cli.situation import situation
from app.core.errors import Refusal
from app.play.content import classic
from app.poc import names
from app.poc.cards import Card, Fighter
from app.poc.records import LIBRARY
from app.poc.simulate import simulate as run_battles
from app.poc.stats import Contender, contender

commands = typer.Typer()

CARD_HEADINGS = ("Id", "Name", "Genre", "Rarity", "Rating")


def card_cells(card: Card) -> tuple[str, ...]:
    kinds = names.GENRE[card.genre], names.RARITY[card.rarity], names.RATING[card.rating]
    return (card.id, card.name, *kinds)


@commands.command()
def status(context: typer.Context, as_json: AsJson = False) -> None:
    """Show your save and your library."""
    game = open_game(context)
    with game.save.snapshot():
        player, did, events = game.player, game.did, game.save.head.length
        library = sorted(game.save.rows(LIBRARY).values(), key=lambda each: each.card.id)
    if as_json:
        tallies = {"wins": player.wins, "hunts": player.hunts, "chain": player.chain, "streak": 0}
        print_json(
            {"did": did, **tallies, "events": events, "active": player.active}
            | shapes.situation(game.rules, game.save)
            | {"library": [shapes.fighter(each) for each in library]}
        )
        return
    print(did)
    print(f"Gold {player.gold} · wins {player.wins} · hunts {player.hunts} · events {events}")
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
def dex(as_json: AsJson = False) -> None:
    """List every known game."""
    cards = classic().dex.values()
    if as_json:
        print_json([shapes.card(card) for card in cards])
    else:
        print_table((*CARD_HEADINGS, "Year"), ((*card_cells(card), card.year) for card in cards))


@commands.command()
def simulate(
    first: Annotated[str, typer.Argument(metavar="ID")],
    second: Annotated[str, typer.Argument(metavar="ID")],
    level: int = 10,
    battles: Annotated[int, typer.Option(min=1)] = 1000,
    seed: str = "0",
    as_json: AsJson = False,
) -> None:
    """Run Classic battles between two untrained cards, both moving at random."""
    sides = _untrained(first, level), _untrained(second, level)
    began = time.perf_counter()
    tally = run_battles(classic().battle, *sides, battles, seed)
    seconds = time.perf_counter() - began
    show(
        as_json,
        {"battles": battles, "wins": tally.wins, "turns": tally.turns, "seconds": seconds},
        f"{sides[0].card.name} won {tally.wins:,} of {battles:,} ({tally.wins / battles:.1%}), "
        f"in {tally.turns / battles:.1f} turns on average. That took {seconds:.2f} s.",
    )


def _untrained(card_id: str, level: int) -> Contender:
    rules = classic()
    if card_id not in rules.dex:
        raise Refusal("There is no “{id}” in the dex: “gamr dex” lists the ids.", id=card_id)
    if level != rules.levels.clamp(level):
        raise Refusal("A level is from 1 to {top}.", top=rules.levels.top)
    return contender(rules, Fighter(rules.dex[card_id], level))
