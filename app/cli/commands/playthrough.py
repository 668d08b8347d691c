"""Commands for the Playthrough."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli import playthrough_output
from app.cli.commands.battle import act, report
from app.cli.output import AsJson, open_game, show
from app.content.rulesets import league, league_ruleset
from app.core.errors import Refusal
from app.poc.model.league import SWITCH
from app.poc.modes.playthrough.commands import (
    Abandon,
    BuyUnlock,
    Go,
    KeepRecruit,
    Leave,
    StartDaily,
    StartRun,
    Take,
)
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.history import last_run, open_run
from app.poc.modes.playthrough.progress import is_unlocked, required_run
from app.poc.modes.playthrough.run import needs_room, next_stops, offer_at
from app.poc.modes.playthrough.starters import on_loan, suggested

if TYPE_CHECKING:
    from app.play.game import Game
    from app.poc.model.facts import Fact

commands = typer.Typer()
steps = typer.Typer()
commands.add_typer(steps, name="playthrough")

Number = Annotated[int, typer.Argument(metavar="N")]


@steps.callback(invoke_without_command=True)
def playthrough(context: typer.Context, as_json: AsJson = False) -> None:
    """Play a run through three eras. At a terminal it asks for each choice in turn."""
    if context.invoked_subcommand:
        return
    game = open_game(context)
    if sys.stdin.isatty() and not as_json:
        _play_by_prompt(game)
    elif open_run(game.save):
        report(game, (), as_json)
    else:
        loaners = list(on_loan(league(), game.save))
        show(
            as_json,
            {"playthrough": None, "loaners": loaners},
            f"On loan: {' '.join(loaners)}",
            "Next: “gamr playthrough start [ID]...”, or “gamr playthrough start --daily”.",
        )


@steps.command()
def start(
    context: typer.Context,
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None,
    plus: Annotated[int, typer.Option(help="The New Game+.")] = 0,
    kit: str = "",
    seed: str = "",
    daily: Annotated[bool, typer.Option("--daily", help="Today's seed and party.")] = False,
    as_json: AsJson = False,
) -> None:
    """Set out with up to three owned games or loaners."""
    from app.play.game import today

    if daily and (ids or plus or kit or seed):
        raise typer.BadParameter("The daily has its own party, seed and difficulty.")
    game = open_game(context)
    team = tuple(ids or suggested(league(), game.save))
    command = StartDaily(today(game), game.clock()) if daily else StartRun(team, plus, kit, seed)
    report(game, game.emit(command).facts, as_json)


@steps.command()
def go(context: typer.Context, number: Number, lead: int = 1, as_json: AsJson = False) -> None:
    """Take one of the paths on offer."""
    game = open_game(context)
    report(game, game.emit(_going(game, number, lead)).facts, as_json)


@steps.command()
def take(
    context: typer.Context,
    number: Number,
    replace: Annotated[int | None, typer.Option(help="Who makes room for a recruit.")] = None,
    as_json: AsJson = False,
) -> None:
    """Take one of a stop's offers."""
    act(context, Take(number - 1, None if replace is None else replace - 1), as_json)


@steps.command()
def leave(context: typer.Context, as_json: AsJson = False) -> None:
    """Leave a bargain bin, or skip a draft or a save point."""
    act(context, Leave(), as_json)


@steps.command()
def keep(context: typer.Context, number: Number, as_json: AsJson = False) -> None:
    """Take one game home from a run that has ended."""
    game = open_game(context)
    report(game, game.emit(_keeping(game, number)).facts, as_json)


@steps.command()
def abandon(
    context: typer.Context,
    yes: Annotated[bool, typer.Option("--yes", help="Really end it.")] = False,
    as_json: AsJson = False,
) -> None:
    """End the run here, keeping gold and XP for the distance covered."""
    from app.poc.league.commands import Forfeit

    game = open_game(context)
    fighting = required_run(game.save).phase == "fight"
    if not yes:
        raise Refusal("An abandoned run cannot be resumed: add --yes to end it.")
    report(game, game.emit(Forfeit() if fighting else Abandon()).facts, as_json)


@steps.command(name="map")
def show_map(context: typer.Context, as_json: AsJson = False) -> None:
    """Show every stop of the run."""
    lines = playthrough_output.map_lines(required_run(open_game(context).save))
    show(as_json, {"map": lines}, *lines)


@steps.command()
def share(
    context: typer.Context,
    seed: Annotated[bool, typer.Option("--seed", help="Only its seed and party, to race.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print the last run's link."""
    from app.play.links.create import playthrough_link

    game = open_game(context)
    link = playthrough_link(game, last_run(game.save) or required_run(game.save), seed_only=seed)
    show(as_json, {"link": link}, link)


@steps.command()
def unlock(
    context: typer.Context,
    key: Annotated[str | None, typer.Argument(metavar="[ID]")] = None,
    as_json: AsJson = False,
) -> None:
    """List the packs and starting kits, or buy one with gold."""
    game = open_game(context)
    if key is not None:
        report(game, game.emit(BuyUnlock(key)).facts, as_json)
        return
    listed = [
        {"id": key, "name": each.name, "cost": each.cost, "unlocked": is_unlocked(game.save, key)}
        for key, each in content_of(league()).unlocks.items()
    ]
    lines = (
        "{id}: {name}, {cost} gold".format(**each) + " (unlocked)" * bool(each["unlocked"])
        for each in listed
    )
    show(as_json, {"unlocks": listed}, *lines)


@steps.command()
def study(
    runs: Annotated[int, typer.Option(min=1, help="For each bot.")] = 100,
    seed: str = "0",
    plus: Annotated[int, typer.Option(min=0, max=10, help="The New Game+.")] = 0,
    full: Annotated[bool, typer.Option("--full", help="Add loaners and power-ups.")] = False,
    as_json: AsJson = False,
) -> None:
    """Measure how often bots win. It needs no save."""
    from app.cli.commands.simulate import show_figures
    from app.poc.simulation.playthrough_study import RunStudy

    measured = RunStudy(league(), runs, seed, plus)
    figures = {"runs": runs, **measured.headline()}
    show_figures(figures | (measured.in_depth() if full else {}), as_json)


def _going(game: "Game", number: int, lead: int) -> Go:
    """The paths are numbered from 1. Any other number is left for the rules to refuse."""
    run = required_run(game.save)
    lanes = dict(enumerate((each.lane for each in next_stops(league_ruleset(run.ruleset), run)), 1))
    return Go(lanes.get(number, -1), lead - 1)


def _keeping(game: "Game", number: int) -> KeepRecruit:
    ids = dict(enumerate((each.id for each in required_run(game.save).keepsakes), 1))
    return KeepRecruit(ids.get(number, ""))


def _play_by_prompt(game: "Game") -> None:
    facts: Sequence[Fact] = ()
    if not open_run(game.save):
        facts = game.emit(StartRun(tuple(suggested(league(), game.save)))).facts
    while True:
        report(game, facts, as_json=False)
        if not open_run(game.save):
            return
        try:
            facts = _answered(game)
        except Refusal as refusal:
            print(refusal)
            facts = ()


def _answered(game: "Game") -> Sequence["Fact"]:
    from app.play.league import play_turn

    def ask(question: str) -> int:
        return int(typer.prompt(question, type=int))

    run = required_run(game.save)
    rules = league_ruleset(run.ruleset)
    if run.over:
        return game.emit(_keeping(game, ask("Keep"))).facts
    if run.phase == "fight":
        return play_turn(game, ask(f"Move 1-4, or {SWITCH}-7 to switch"))
    if run.phase == "map":
        return game.emit(_going(game, ask("Path"), int(typer.prompt("Lead", 1)))).facts
    if not (number := ask("Offer, or 0 to leave")):
        return game.emit(Leave()).facts
    full = needs_room(rules, run.party, offer_at(run, number - 1))
    return game.emit(Take(number - 1, ask("In place of") - 1 if full else None)).facts
