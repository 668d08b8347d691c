"""What every command shares: its save, and printing for people or for programs."""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from app.core.errors import DamagedSave, GamrError, SaveError

if TYPE_CHECKING:
    from app.play.game import Game

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def open_game(context: typer.Context) -> "Game":
    from app.play.game import Game

    game = Game(context.obj)
    game.repair_on_damage(warn)

    def close() -> None:
        # The action is saved, so a failure here must neither fail the command nor run it again.
        with closing(game), suppress(SaveError):
            if game.actions:
                _back_up_daily(game)

    context.call_on_close(close)
    return game


def _back_up_daily(game: "Game") -> None:
    from app.store.daily_backups import back_up_daily

    try:
        back_up_daily(game.folder, game.clock())
    except DamagedSave:
        from app.play.saves.repair import repair

        try:
            warn(repair(game.folder, game.clock()))
        except GamrError as error:
            warn(error)


def warn(told: GamrError) -> None:
    print(told, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def show(as_json: bool, value: object, *lines: str) -> None:
    """Prints `value` as JSON, or else `lines`."""
    if as_json:
        print_json(value)
    else:
        print("\n".join(lines), flush=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    table = Table(*(Column(each, overflow="fold") for each in headings), box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))  # Text: a name is never markup
    console = Console()
    if not console.is_terminal:
        console.width = 200
    console.print(table)
