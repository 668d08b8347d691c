"""Commands for training, evolution and lures."""

from typing import Annotated, Literal

import typer

from app.cli.commands.battle import CardId, act
from app.cli.output import AsJson
from app.poc.collection.growth import Evolve, Train
from app.poc.model.cards import Genre, Stat
from app.poc.modes.hunt.commands import SetLure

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
