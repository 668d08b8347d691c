"""Writing files so that a crash leaves the old one or the new one, never half of either."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from app.core.errors import BadInput
from app.core.wording import Term


@contextmanager
def staged(path: Path, *, overwrite: bool = True) -> Iterator[Path]:
    """Yields a private (0600) temporary file, which becomes `path` if the block succeeds.

    Without `overwrite`, a file that got there first stays.
    """
    temporary = path.parent / f".{path.name}.{_unique()}.tmp"
    temporary.touch(0o600, exist_ok=False)
    try:
        yield temporary
        with temporary.open("r+b") as file:
            os.fsync(file.fileno())
        if overwrite:
            temporary.replace(path)
        else:
            _publish(temporary, path)
        _sync_folder(path.parent)
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def work_folder(parent: Path) -> Iterator[Path]:
    """A private folder that is removed afterwards."""
    path = parent / f".work-{_unique()}"
    path.mkdir(0o700)
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """For a file that the player named: failing to read it is their bad input, told plainly."""
    try:
        yield
    except OSError as error:
        raise BadInput("Cannot read {path}: {why}.", path=path, why=Term(error.strerror)) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """For a file that the player named: failing to write it is told plainly."""
    try:
        yield
    except OSError as error:
        raise BadInput(
            "Cannot write {path}: {why}.", path=path, why=Term(error.strerror)
        ) from error


def write(path: Path, data: bytes, *, overwrite: bool = True) -> None:
    with staged(path, overwrite=overwrite) as temporary:
        temporary.write_bytes(data)


def write_shared(path: Path, data: bytes) -> None:
    """For a file that is meant for others: a web server, for one, must be able to read it."""
    write(path, data)
    with suppress(OSError):  # some file systems have no permissions
        path.chmod(0o644)


def copy(source: Path, path: Path) -> None:
    with staged(path) as temporary:
        shutil.copyfile(source, temporary)


def move(source: Path, path: Path) -> None:
    source.replace(path)
    _sync_folder(path.parent)


def _unique() -> str:
    """Not from `tempfile`: on Windows it takes a forbidden folder for a taken name, and retries."""
    return secrets.token_hex(4)


def _publish(temporary: Path, path: Path) -> None:
    try:
        os.link(temporary, path)
    except OSError:
        # Either it exists, or this file system has no hard links.
        if not path.exists():
            temporary.replace(path)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and does not need to.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
