"""One connection to a save file, with explicit transactions and errors a player can act on."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from app import files
from app.core.errors import DamagedSave, SaveError

_WAIT_FOR_LOCK_SECONDS = 15


def damaged(path: Path) -> DamagedSave:
    return DamagedSave(
        "The save {path} is damaged and has been left untouched: “gamr repair” rebuilds it from "
        "its log and the backups folder.",
        path=path,
    )


def explain(path: Path, error: BaseException) -> SaveError:
    cause = error.orig if isinstance(error, DBAPIError) else error
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return SaveError("Another program is holding the save {path}: close it.", path=path)
    if code == sqlite3.SQLITE_FULL or getattr(cause, "errno", 0) in (errno.ENOSPC, errno.EDQUOT):
        return SaveError(
            "The disk that holds {folder} is full, and nothing has changed: free some space, "
            "then try again.",
            folder=path.parent,
        )
    unwritable = (
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_IOERR,
    )
    if isinstance(cause, OSError) or code in unwritable:
        return SaveError(
            "Gamr cannot write in {folder}, and nothing has changed: check that it is a folder "
            "you may write to, with free space, or copy it elsewhere and use --data-dir.",
            folder=path.parent,
        )
    return damaged(path)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._depth = 0
        with self.guarded():
            # mode=rw: a missing file is an error here, never a new empty save.
            self._sqlite = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode=rw",
                uri=True,
                timeout=_WAIT_FOR_LOCK_SECONDS,
                isolation_level=None,
            )
            self.connection = create_engine(
                "sqlite://",
                creator=lambda: self._sqlite,
                poolclass=NullPool,
                json_serializer=lambda value: msgspec.json.encode(value).decode(),
                json_deserializer=msgspec.json.decode,
            ).connect()

    def make_durable(self) -> None:
        """Not WAL: players copy this one file, and a copy of a live WAL database can be empty."""
        with self.guarded():
            self._sqlite.execute("PRAGMA journal_mode = DELETE")
            self._sqlite.execute("PRAGMA synchronous = EXTRA")

    def pragma(self, name: str) -> object:
        with self.guarded():
            return self._sqlite.execute(f"PRAGMA {name}").fetchone()[0]

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error, OSError, msgspec.DecodeError) as error:
            raise explain(self.path, error) from error

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[None]:
        """Joins the transaction that is already open, if there is one."""
        self._depth += 1
        try:
            with self.guarded():
                if self._depth > 1:
                    yield
                    return
                with self.connection.begin():
                    self._sqlite.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    yield
        finally:
            self._depth -= 1
            if not self._depth and self._sqlite.in_transaction:
                self._sqlite.rollback()  # a failed COMMIT leaves it open

    def copy_to(self, target: Path, *, checked: bool = False) -> None:
        """Copies what is committed, through a connection of its own, so it works mid-write."""
        with self.guarded():
            target.parent.mkdir(exist_ok=True)
            with (
                files.staged(target) as temporary,
                closing(sqlite3.connect(self.path, _WAIT_FOR_LOCK_SECONDS)) as source,
                closing(sqlite3.connect(temporary)) as copy,
            ):
                source.backup(copy)
                if checked and copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise damaged(self.path)

    def take_contents_of(self, other: Path) -> None:
        with self.guarded(), closing(sqlite3.connect(other)) as source:
            source.backup(self._sqlite)

    def close(self) -> None:
        self.connection.close()
