"""Commands for training, evolution, lures and goals."""

from typing import Annotated, Literal

import typer

from app.cli.commands.battle import CardId, act
from app.cli.output import AsJson, open_game, show
from app.poc.collection.goals import ClaimGoals, Goal, next_up, unclaimed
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


@commands.command()
def goals(
    context: typer.Context,
    claim: Annotated[
        bool, typer.Option("--claim", help="Take the gold for those reached.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show your next three goals, and those that you have reached."""
    if claim:
        act(context, ClaimGoals(), as_json)
        return
    game = open_game(context)
    with game.save.snapshot():
        reached, ahead = unclaimed(game.rules, game.save), next_up(game.rules, game.save)
    show(
        as_json,
        {"next": [*map(_as_json, ahead)], "reached": [*map(_as_json, reached)]},
        *(
            f"{each.sentence()}: {each.progress} of {each.target}, for {each.gold} gold"
            for each in ahead
        ),
        *(
            f"Reached: {each.sentence()}. “gamr goals --claim” pays {each.gold} gold."
            for each in reached
        ),
    )


def _as_json(goal: Goal) -> dict[str, object]:
    return {
        "about": goal.sentence(),
        "progress": goal.progress,
        "target": goal.target,
        "gold": goal.gold,
    }
