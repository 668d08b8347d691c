"""The entry point: opens the window, or runs a command."""

import io
import os
import sys

from app.core.errors import GamrError
from app.store.folder import Folder

DATA_DIR_VARIABLE = "GAMR_DATA_DIR"


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a game's title must not crash an old terminal
    try:
        sys.exit(run(sys.argv[1:]))
    except GamrError as error:
        print(error, file=sys.stderr)
        sys.exit(1)


def run(arguments: list[str]) -> int:
    # The window is picked out by hand so that launching it never pays for importing Typer.
    data_dir, rest = os.environ.get(DATA_DIR_VARIABLE), arguments
    if rest[:1] == ["--data-dir"] and len(rest) > 1:
        data_dir, rest = rest[1], rest[2:]
    elif rest and rest[0].startswith("--data-dir="):
        data_dir, rest = rest[0].partition("=")[2], rest[1:]
    if rest in ([], ["--smoke-test"]):
        return open_window(Folder.at(data_dir), smoke_test=bool(rest))

    from app.cli.commands import gamr

    gamr(arguments, prog_name="gamr")
    return 0


def open_window(folder: Folder, smoke_test: bool) -> int:
    from app.ui.launch import launch

    return launch(folder, smoke_test=smoke_test)
