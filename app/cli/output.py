"""What every command shares: its save, and printing for people or for programs."""

import json
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from app.play.game import Game

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def open_game(context: typer.Context) -> "Game":
    from app.play.game import Game

    game = Game(context.obj)
    context.call_on_close(game.close)
    return game


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def show(as_json: bool, value: object, *lines: str) -> None:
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
