"""Gathers every command under `gamr`."""

from pathlib import Path
from typing import Annotated

import typer

from app import __version__
from app.cli.commands import (
    battle,
    byog,
    growth,
    league,
    links,
    playthrough,
    saves,
    serve,
    simulate,
    status,
)
from app.cli.window import DATA_DIR_VARIABLE, open_window
from app.store.folder import Folder

gamr = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for group in (battle, byog, growth, links, league, playthrough, status, simulate, serve, saves):
    gamr.add_typer(group.commands)


@gamr.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    data_dir: Annotated[
        Path | None, typer.Option(envvar=DATA_DIR_VARIABLE, help="The save's folder.")
    ] = None,
    smoke_test: Annotated[
        bool, typer.Option("--smoke-test", help="Draw the first screen, print “ready”, and exit.")
    ] = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A collector battler where the creatures are video games. No command opens the window."""
    context.obj = Folder.at(data_dir)
    if version:
        print(f"gamr {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        raise typer.Exit(open_window(context.obj, smoke_test))
