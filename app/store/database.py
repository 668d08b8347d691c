"""One connection to a save file, with explicit transactions and errors a player can act on."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from app import files
from app.core.errors import DamagedSave, SaveError

if TYPE_CHECKING:
    from sqlalchemy import Connection

_WAIT_FOR_LOCK_SECONDS = 15


def damaged(path: Path) -> DamagedSave:
    """The error for a save that repair may mend."""
    return DamagedSave(
        "The save {path} is damaged and has been left untouched: “gamr repair” rebuilds it from "
        "its log and the backups folder.",
        path=path,
    )


def _cause(error: BaseException) -> BaseException:
    """SQLite's own error, if SQLAlchemy has wrapped one."""
    wrapped = getattr(error, "orig", None)
    return wrapped if isinstance(wrapped, sqlite3.Error) else error


def explain(path: Path, error: BaseException) -> SaveError:
    """SQLite's or the system's error, as one that a player can act on."""
    cause = _cause(error)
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
    """Reads go straight to SQLite, so that a launch never waits for SQLAlchemy to be imported."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._in_transaction = False
        self._connection: Connection | None = None
        with self.guarded():
            # mode=rw: a missing file is an error here, never a new empty save.
            self._sqlite = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode=rw",
                uri=True,
                timeout=_WAIT_FOR_LOCK_SECONDS,
                isolation_level=None,
            )

    @property
    def connection(self) -> "Connection":
        """The same connection through SQLAlchemy, for writes and migrations."""
        if self._connection is None:
            from sqlalchemy import NullPool, create_engine

            self._connection = create_engine(
                "sqlite://",
                creator=lambda: self._sqlite,
                poolclass=NullPool,
                json_serializer=lambda value: msgspec.json.encode(value).decode(),
                json_deserializer=msgspec.json.decode,
            ).connect()
            if self._in_transaction and not self._sqlite.in_transaction:
                self._sqlite.execute("BEGIN")  # connecting ended the read that was open
        return self._connection

    def read(self, sql: str, *values: object) -> list[Any]:
        with self.guarded():
            return self._sqlite.execute(sql, values).fetchall()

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
        except Exception as error:
            # SQLite's complaint about a garbled schema quotes it, so it may not be UTF-8.
            if isinstance(
                _cause(error), sqlite3.Error | OSError | msgspec.DecodeError | UnicodeDecodeError
            ):
                raise explain(self.path, error) from error
            raise

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[None]:
        """Joins the transaction that is already open, if there is one."""
        if self._in_transaction:
            with self.guarded():
                yield
            return
        try:
            with self.guarded(), self.connection.begin() if write else nullcontext():
                self._in_transaction = True
                self._sqlite.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield
                if not write:
                    (self._connection or self._sqlite).commit()
        finally:
            self._in_transaction = False
            if self._connection:
                self._connection.rollback()
            if self._sqlite.in_transaction:
                self._sqlite.rollback()  # a failed COMMIT leaves it open

    def copy_to(self, target: Path, *, checked: bool = False) -> None:
        """Copies what is committed, through a connection of its own, so it works mid-write."""
        with self.guarded():
            target.parent.mkdir(exist_ok=True)
            with (
                files.staged(target) as temporary,
                closing(sqlite3.connect(self.path, timeout=_WAIT_FOR_LOCK_SECONDS)) as source,
                closing(sqlite3.connect(temporary)) as copy,
            ):
                source.backup(copy)
                if checked and copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise damaged(self.path)

    def take_contents_of(self, other: Path) -> None:
        with self.guarded(), closing(sqlite3.connect(other)) as source:
            source.backup(self._sqlite)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._sqlite.close()
