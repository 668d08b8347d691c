"""The entry point: opens the window, or runs a command."""

import atexit
import errno
import gc
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from app.cli.window import DATA_DIR_VARIABLE, open_window
from app.core.errors import DamagedSave, GamrError
from app.store.folder import Folder

# Other commands mend a damaged save, if that loses nothing, and go on.
_ONLY_REPORT = ("verify", "repair", "restore", "backup")
_OUTPUT_TROUBLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    _choose_encodings()
    collect_garbage_seldom()
    try:
        try:
            sys.exit(run(sys.argv[1:]))
        finally:
            _flush_output()
    except GamrError as error:
        _refuse(error)
    except MemoryError:
        _refuse("There is not enough memory for that.")
    except OSError as error:
        is_unread = _is_closed_pipe(error)
        if error.errno not in _OUTPUT_TROUBLE and not is_unread:
            raise
        # Or Python would try what is left of it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if is_unread:
            sys.exit(1)
        _refuse(f"Cannot write the output: {error.strerror}.")


def _is_closed_pipe(error: OSError) -> bool:
    """As Windows reports it. Typer already ends quietly on other systems' broken pipes."""
    is_piped = sys.platform == "win32" and sys.stdout is not None and not sys.stdout.isatty()
    return is_piped and error.errno == errno.EINVAL and error.filename is None


def _choose_encodings() -> None:
    """A pipe or a file gets UTF-8, not a Windows code page that cannot spell every title."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            # A game's title must not crash an old terminal.
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")


def _flush_output() -> None:
    with suppress(BrokenPipeError):
        if sys.stdout:  # a windowed bundle has none
            sys.stdout.flush()


def _refuse(why: object) -> NoReturn:
    print(why, file=sys.stderr)
    sys.exit(1)


def collect_garbage_seldom() -> None:
    """At Python's usual rate, looking through a large library for garbage stalls frames."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _never_collect_garbage() -> None:
    """For a short command that makes millions of objects, and needs them until it exits."""
    gc.disable()
    atexit.register(gc.freeze)  # or Python would look through them all as it exits


def run(arguments: list[str]) -> int:
    if arguments == ["--play-test"]:  # the child process of app.play.byog.playtest
        from app.play.byog.playtest import run_child

        return run_child()
    # The window is picked out by hand so that launching it never pays for importing Typer.
    data_dir, rest = os.environ.get(DATA_DIR_VARIABLE), arguments
    if rest[:1] == ["--data-dir"] and len(rest) > 1:
        data_dir, rest = rest[1], rest[2:]
    elif rest and rest[0].startswith("--data-dir="):
        data_dir, rest = rest[0].partition("=")[2], rest[1:]
    if rest == ["--check-install"]:
        from app.cli.check_install import check_install

        return check_install()
    smoke_test = rest[:1] == ["--smoke-test"]
    rest = rest[1:] if smoke_test else rest
    if not rest:
        return open_window(Folder.at(data_dir), smoke_test)
    if len(rest) == 1 and (argument := _link_or_file(rest[0])):
        return open_window(Folder.at(data_dir), smoke_test, argument)

    if rest[0] == "import":
        _never_collect_garbage()
    from app.cli.root import gamr

    try:
        gamr(arguments, prog_name="gamr")
    except DamagedSave:
        if rest[0] in _ONLY_REPORT:
            raise
        from app.play.game import local_time
        from app.play.saves.repair import repair

        print(repair(Folder.at(data_dir), local_time(), failed=True), file=sys.stderr)
        gamr(arguments, prog_name="gamr")
    return 0


def _link_or_file(word: str) -> str | None:
    """What the window should open, with a path made absolute for a window running elsewhere."""
    from app.ledger.link_text import mentions_link

    if mentions_link(word):
        return word
    # Path.exists raises on a very long word.
    if word.startswith("-") or not os.path.exists(word) or _is_command(word):  # noqa: PTH110
        return None
    return str(Path(word).absolute())


def _is_command(word: str) -> bool:
    if not word.replace("-", "").isalpha():
        return False
    from typer.main import get_group

    from app.cli.root import gamr

    return word in get_group(gamr).commands
