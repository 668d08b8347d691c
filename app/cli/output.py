"""What every command shares: its save, and printing for people or for programs."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from app.core.errors import SaveError

if TYPE_CHECKING:
    from app.play.game import Game

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def open_game(context: typer.Context) -> "Game":
    from app.play.game import Game
    from app.store.daily_backups import back_up_daily

    game = Game(context.obj)
    opened_at = game.save.head

    def close() -> None:
        game.close()
        if game.save.head != opened_at:
            with suppress(SaveError):  # the action is saved; the next command will try again
                back_up_daily(game.folder, game.clock())

    context.call_on_close(close)
    return game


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
