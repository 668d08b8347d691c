"""Commands that take one action in the game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from msgspec import to_builtins

from app.cli import json_output
from app.cli.next_steps import situation
from app.cli.output import AsJson, open_game, print_json, show
from app.poc.classic.commands import Flee, Move
from app.poc.collection.library import Start, Use
from app.poc.league.commands import Forfeit
from app.poc.model.facts import AnyFact, Joined
from app.poc.model.league import SWITCH
from app.poc.model.state import Command
from app.poc.modes.hunt.commands import Catch, Hunt, Skip
from app.poc.text.narration import narrate

if TYPE_CHECKING:
    from app.play.game import Game

commands = typer.Typer()

CardId = Annotated[str, typer.Argument(metavar="ID", help="A card's id, from “gamr status”.")]


def act(context: typer.Context, command: Command, as_json: bool, *, joins: bool = False) -> None:
    game = open_game(context)
    report(game, game.emit(command).facts, as_json, joins=joins)


def report(
    game: "Game",
    facts: Sequence[AnyFact],
    as_json: bool,
    *,
    joins: bool = False,
    more: json_output.Json | None = None,
) -> None:
    """Prints what happened. With `joins`, the JSON is the new fighter."""
    if not as_json:
        print(*map(narrate, facts), *situation(game.rules, game.save), sep="\n")
    elif joins:
        joined = next(fact for fact in facts if isinstance(fact, Joined))
        print_json(json_output.fighter(game.save.fighter(joined.id)))
    else:
        happened = {"events": game.save.head.length, "facts": to_builtins(facts)}
        print_json((more or {}) | happened | json_output.situation(game.rules, game.save))


@commands.command()
def start(
    context: typer.Context,
    genre: Annotated[Literal["fps", "rpg", "puzzle"], typer.Argument(case_sensitive=False)],
    as_json: AsJson = False,
) -> None:
    """Pick your starter."""
    act(context, Start(genre), as_json, joins=True)


@commands.command()
def use(context: typer.Context, card_id: CardId, as_json: AsJson = False) -> None:
    """Make a card your active fighter."""
    act(context, Use(card_id), as_json)


@commands.command()
def hunt(context: typer.Context, as_json: AsJson = False) -> None:
    """Follow the tracks to a wild game."""
    act(context, Hunt(), as_json)


@commands.command()
def move(
    context: typer.Context,
    number: Annotated[int, typer.Argument(metavar="1-4")],
    as_json: AsJson = False,
) -> None:
    """Play a move in the battle."""
    from app.play.league import play_turn

    game = open_game(context)
    if game.player.match:
        report(game, play_turn(game, number if 0 < number < SWITCH else -1), as_json)
    else:
        report(game, game.emit(Move(number)).facts, as_json)


@commands.command()
def flee(context: typer.Context, as_json: AsJson = False) -> None:
    """Leave the battle."""
    game = open_game(context)
    report(game, game.emit(Forfeit() if game.player.match else Flee()).facts, as_json)


@commands.command()
def catch(context: typer.Context, as_json: AsJson = False) -> None:
    """Catch the game that you have just beaten."""
    act(context, Catch(), as_json)


@commands.command()
def skip(context: typer.Context, as_json: AsJson = False) -> None:
    """Let the game that you have just beaten go."""
    act(context, Skip(), as_json)


@commands.command()
def autoplay(
    context: typer.Context,
    hunts: Annotated[int, typer.Option(min=0, help="How many hunts to begin.")],
    as_json: AsJson = False,
) -> None:
    """Let a bot hunt on this save. The log marks its actions as bot play."""
    from app.play.autoplay import autoplay

    game = open_game(context)
    for outcome in autoplay(game, hunts):
        show(as_json, {"events": game.save.head.length}, *map(narrate, outcome.facts))
