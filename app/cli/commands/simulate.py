"""Commands that play many games to measure the rules. None needs a save."""

import time
from collections.abc import Mapping
from statistics import mean
from typing import Annotated, Any

import typer

from app.cli.output import AsJson, print_json, print_table, show
from app.content.rulesets import classic, league
from app.core.errors import Refusal
from app.play.long_career import LongCareer
from app.poc.model.cards import Fighter
from app.poc.model.stats import Combatant, combatant
from app.poc.simulation.careers import LEVELS, STYLES, Career, live
from app.poc.simulation.classic_battles import simulate as run_battles
from app.poc.simulation.league_balance import Study

commands = typer.Typer()

_MOST_LISTED = 12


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
    totals = run_battles(classic().battle, *sides, battles, seed)
    seconds = time.perf_counter() - began
    show(
        as_json,
        {"battles": battles, "wins": totals.wins, "turns": totals.turns, "seconds": seconds},
        f"{sides[0].card.name} won {totals.wins:,} of {battles:,} ({totals.wins / battles:.1%}), "
        f"in {totals.turns / battles:.1f} turns on average. That took {seconds:.2f} s.",
    )


def _untrained(card_id: str, level: int) -> Combatant:
    rules = classic()
    if not (card := rules.built_in(card_id)):
        raise Refusal("There is no “{id}” in the dex: “gamr dex” lists the ids.", id=card_id)
    if level != rules.levels.clamp(level):
        raise Refusal("A level is from 1 to {top}.", top=rules.levels.top)
    return combatant(rules, Fighter(card, level))


@commands.command()
def career(
    players: Annotated[int, typer.Option(min=1, help="Of each style.")] = 10,
    hunts: Annotated[int, typer.Option(min=1, help="For each player.")] = 800,
    seed: str = "0",
    hours: Annotated[
        int | None,
        typer.Option(min=1, help="Instead, follow one player of every mode for so long."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Simulate careers: one who reads the tracks, one who flees, and one who never plays."""
    if hours:
        long_career = LongCareer(seed)
        long_career.live(hours)
        show_figures(long_career.figures(), as_json)
        return
    figures = {
        name: _averages([live(classic(), style, f"{seed}/{n}", hunts) for n in range(players)])
        for name, style in STYLES.items()
    }
    if as_json:
        print_json(figures)
    else:
        rows = (
            (
                key.replace("_", " "),
                *("–" if each[key] is None else each[key] for each in figures.values()),
            )
            for key in figures["reader"]
        )
        print_table(("Mean", *figures), rows)


def _averages(careers: list[Career]) -> dict[str, Any]:
    """A level that some player never reached has no figure."""
    to_level = {
        f"hunts_to_level_{level}": round(mean(each.hunts_to_level[level] for each in careers))
        if all(level in each.hunts_to_level for each in careers)
        else None
        for level in LEVELS
    }
    totals = {
        key: round(mean(getattr(each, key) for each in careers))
        for key in ("hunts", "wins", "gold_in", "gold_out", "games_owned")
    }
    return {
        **to_level,
        **totals,
        "win_gold_a_hunt": round(mean(each.win_gold / max(1, each.hunts) for each in careers), 1),
        "dead_ends": sum(each.dead_ends for each in careers),
    }


@commands.command()
def balance(
    fights: Annotated[int, typer.Option(min=1, help="For each figure.")] = 200,
    seed: str = "0",
    full: Annotated[bool, typer.Option("--full", help="Add the slow figures.")] = False,
    card_fights: Annotated[
        int | None, typer.Option(min=1, help="For --full's figures on cards, in place of --fights.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure the League's balance on random teams of equal level and rarity."""
    study = Study(league(), fights, seed)
    figures: dict[str, Any] = {"fights": fights, **study.headline()}
    if full:
        figures |= study.in_depth(card_fights or fights)
    show_figures(figures, as_json)


def show_figures(figures: Mapping[str, object], as_json: bool) -> None:
    lines = (f"{key.replace('_', ' ')}: {_readable(value)}" for key, value in figures.items())
    show(as_json, figures, *lines)


def _readable(value: object) -> str:
    if isinstance(value, dict) and len(value) > _MOST_LISTED:
        least, most = min(value, key=value.__getitem__), max(value, key=value.__getitem__)
        return f"from {least} {_readable(value[least])} to {most} {_readable(value[most])}"
    if isinstance(value, dict):
        return ", ".join(f"{key} {_readable(each)}" for key, each in value.items())
    return f"{value:.1%}" if isinstance(value, float) and value <= 1 else str(value)
