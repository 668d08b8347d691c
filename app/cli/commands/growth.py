"""Commands for training, evolution, lures and the Daily Gauntlet."""

from datetime import datetime
from typing import Annotated, Literal

import typer

from app.cli import json_output
from app.cli.commands.battle import CardId, act, report
from app.cli.commands.status import CARD_HEADINGS, card_cells
from app.cli.output import AsJson, open_game, print_json, print_table
from app.content.rulesets import classic
from app.poc.collection.growth import Evolve, Train
from app.poc.model.cards import Genre, Stat
from app.poc.modes.gauntlet.runs import FightGauntlet, pairings, run_of, streak
from app.poc.modes.hunt.lures import SetLure

commands = typer.Typer()

LureKind = Literal["new", Genre]


@commands.command()
def train(
    context: typer.Context,
    card_id: CardId,
    stat: Annotated[Stat, typer.Argument(case_sensitive=False)],
    as_json: AsJson = False,
) -> None:
    """Raise one stat of a fighter by a rank."""
    act(context, Train(card_id, stat), as_json)


@commands.command()
def evolve(context: typer.Context, card_id: CardId, as_json: AsJson = False) -> None:
    """Evolve a fighter to its next stage."""
    act(context, Evolve(card_id), as_json)


@commands.command()
def lure(
    context: typer.Context,
    kind: Annotated[LureKind, typer.Argument(case_sensitive=False)],
    as_json: AsJson = False,
) -> None:
    """Buy a lure for a genre, or for games that are new to you."""
    act(context, SetLure(None if kind == "new" else kind), as_json)


@commands.command()
def gauntlet(
    context: typer.Context,
    when: Annotated[
        datetime | None, typer.Option("--date", formats=["%Y-%m-%d"], help="Another day.")
    ] = None,
    fight: Annotated[bool, typer.Option("--fight", help="Start the next fight.")] = False,
    loaner: Annotated[bool, typer.Option("--loaner", help="Fight with the loaner.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a day's Gauntlet, or start its next fight with your active fighter."""
    from app.play.gauntlet import current_day, result_text, today

    game = open_game(context)
    day = when.date() if when else current_day(game)
    fights, run = pairings(classic(), day), run_of(game.save, day)
    shown = {
        "date": day.isoformat(),
        "opponents": [json_output.card(each.opponent) for each in fights],
        "loaners": [json_output.card(each.loaner) for each in fights],
        "won": len(run.won),
        "cleared": run.cleared,
        "streak": streak(game.save, today(game)),
    }
    if fight or loaner:
        fighter = None if loaner else game.save.active_fighter().card.id
        report(game, game.emit(FightGauntlet(day, today(game), fighter)).facts, as_json, more=shown)
    elif as_json:
        print_json(shown | {"result": result_text(game, day) if run.cleared else None})
    else:
        print(f"The Gauntlet of {day} · fights won {len(run.won)} · streak {shown['streak']}")
        rows = ((*card_cells(each.opponent), each.loaner.name) for each in fights)
        print_table((*CARD_HEADINGS, "Loaner"), rows)
        print(
            result_text(game, day)
            if run.cleared
            else "Next: “gamr gauntlet --fight” or “--loaner”."
        )
