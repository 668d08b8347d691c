"""Commands that take one action in the game."""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from msgspec import to_builtins

from app.cli import json_output, playthrough_output
from app.cli.commands.status import CARD_HEADINGS, card_cells
from app.cli.next_steps import situation
from app.cli.output import AsJson, open_game, print_json, print_table, show
from app.core.errors import Refusal
from app.poc.classic.catching import Catch, Skip
from app.poc.classic.commands import Flee, Move
from app.poc.collection.facts import Joined
from app.poc.collection.library import Start, Use
from app.poc.league.commands import Forfeit
from app.poc.model.engine import Command
from app.poc.model.facts import Fact, narrate
from app.poc.model.league import SWITCH
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.gauntlet.runs import pairings, run_of
from app.poc.modes.gauntlet.streaks import streak
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.playthrough.history import last_run, open_run

if TYPE_CHECKING:
    from app.play.game import Game

commands = typer.Typer()

CardId = Annotated[str, typer.Argument(metavar="ID", help="A card's id, from “gamr status”.")]


def act(context: typer.Context, command: Command, as_json: bool, *, joins: bool = False) -> None:
    """Takes one action on the save, and prints what happened."""
    game = open_game(context)
    report(game, game.emit(command).facts, as_json, joins=joins)


def report(
    game: "Game",
    facts: Sequence[Fact],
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
        run = last_run(game.save)
        happened["playthrough"] = playthrough_output.as_json(run) if run else None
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
    if (run := open_run(game.save)) and run.phase == "fight":
        raise Refusal("That would end the run: “gamr playthrough abandon --yes” does it.")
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
    from app.play.game import today
    from app.play.gauntlet import current_day, rules_of_day
    from app.play.links.gauntlet_text import result_text

    game = open_game(context)
    day = when.date() if when else current_day(game)
    fights, run = pairings(rules_of_day(game, day), day), run_of(game.save, day)
    shown = {
        "date": day.isoformat(),
        "opponents": [json_output.card(each.opponent) for each in fights],
        "loaners": [json_output.card(each.loaner) for each in fights],
        "won": len(run.won),
        "cleared": run.cleared,
        "streak": streak(game.save, game.clock()),
    }
    if fight or loaner:
        fighter = None if loaner else game.save.active_fighter().card.id
        report(
            game,
            game.emit(FightGauntlet(day, today(game), fighter, game.clock())).facts,
            as_json,
            more=shown,
        )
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
