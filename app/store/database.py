"""One connection to a save file, with explicit transactions and errors a player can act on."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from app import files
from app.core.errors import DamagedSave, SaveError, Unwritable

if TYPE_CHECKING:
    from sqlalchemy import Connection

_WAIT_FOR_LOCK_SECONDS = 15
_WRITE_VERSION = 18  # its place in SQLite's header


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
        return Unwritable(
            "The disk that holds {folder} is full, and nothing has changed: free some space, "
            "then try again.",
            folder=path.parent,
        )
    if code == sqlite3.SQLITE_READONLY and is_garbled_as_read_only(path):
        return damaged(path)
    unwritable = (
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_IOERR,
    )
    if isinstance(cause, OSError) or code in unwritable:
        return Unwritable(
            "Gamr cannot write in {folder}, and nothing has changed: check that it is a folder "
            "you may write to, with free space, or copy it elsewhere and use --data-dir.",
            folder=path.parent,
        )
    return damaged(path)


def is_garbled_as_read_only(path: Path) -> bool:
    """With a garbled write version, SQLite calls the file sound but will not write to it."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:] > b"\x02"
    return False


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a network share's name goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _connect(path: Path) -> sqlite3.Connection:
    # mode=rw: a missing file is an error here, never a new empty save.
    return sqlite3.connect(
        f"{uri_of(path.resolve())}?mode=rw",
        uri=True,
        timeout=_WAIT_FOR_LOCK_SECONDS,
        isolation_level=None,
    )


def copy_save(path: Path, target: Path) -> None:
    """Copies what is committed, through a connection of its own, so it works mid-write."""
    with closing(Database(path)) as database:
        database.copy_to(target)


class Stamp(NamedTuple):
    """What changes when a file is written to or replaced."""

    file: tuple[int, int]
    size: int
    written: int


def stamp_of(path: Path) -> Stamp | None:
    """None if there is no such file."""
    with suppress(OSError):
        found = path.stat()
        return Stamp((found.st_dev, found.st_ino), found.st_size, found.st_mtime_ns)
    return None


class Database:
    """Reads go straight to SQLite, so that a launch never waits for SQLAlchemy to be imported."""

    def __init__(self, path: Path, sqlite: sqlite3.Connection | None = None) -> None:
        self.path = path
        self.is_copy = sqlite is not None
        self.refusal: SaveError | None = None  # what any write raises, if this only stands in
        self.in_transaction = False
        self._connection: Connection | None = None
        self._stamp = stamp_of(path)
        with self.guarded():
            self._sqlite = sqlite or _connect(path)

    @property
    def touched(self) -> bool:
        """Whether anything else has written to the file, or replaced it."""
        return stamp_of(self.path) != self._stamp

    @property
    def replaced(self) -> bool:
        """Whether the file that is open has lost its name, to another or to none."""
        now = stamp_of(self.path)
        return not (now and self._stamp and now.file == self._stamp.file)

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
            if self.in_transaction and not self._sqlite.in_transaction:
                self._sqlite.execute("BEGIN")  # connecting ended the read that was open
        return self._connection

    def read(self, sql: str, *values: object) -> list[Any]:
        with self.guarded():
            return self._sqlite.execute(sql, values).fetchall()

    def scan(self, sql: str) -> Iterator[Any]:
        """Like `read`, a row at a time."""
        with self.guarded():
            yield from self._sqlite.execute(sql)

    def make_durable(self) -> None:
        """Not WAL: players copy this one file, and a copy of a live WAL database can be empty."""
        with self.guarded():
            self._sqlite.execute("PRAGMA journal_mode = DELETE")
            self._sqlite.execute("PRAGMA synchronous = EXTRA")

    def pragma(self, name: str) -> object:
        with self.guarded():
            return self._sqlite.execute(f"PRAGMA {name}").fetchone()[0]

    def shrink(self) -> None:
        """Drops the empty pages, if they are most of the file, as they are after a reset."""
        [(free, pages)] = self.read("SELECT * FROM pragma_freelist_count, pragma_page_count")
        if free > pages // 2:
            self.read("VACUUM")

    def is_whole(self) -> bool:
        """Whether SQLite finds nothing wrong with the file, its indexes included."""
        with suppress(DamagedSave):
            return self.pragma("integrity_check") == "ok"
        return False

    def lock(self) -> None:
        """Keeps every other connection out until this one closes."""
        with self.guarded():
            # In this order, a wait for another writer holds no lock that could block that writer.
            self._sqlite.execute("BEGIN EXCLUSIVE")
            self._sqlite.execute("PRAGMA locking_mode = EXCLUSIVE")
            self._sqlite.execute("COMMIT")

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
        if self.in_transaction:
            with self.guarded():
                yield
            return
        if write and self.refusal:
            raise self.refusal
        try:
            with self.guarded(), self.connection.begin() if write else nullcontext():
                self.in_transaction = True
                self._sqlite.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield
                if not write:
                    (self._connection or self._sqlite).commit()
        finally:
            self.in_transaction = False
            if self._connection:
                self._connection.rollback()
            if self._sqlite.in_transaction:
                self._sqlite.rollback()  # a failed COMMIT leaves it open
            if write and not self.replaced:
                self._stamp = stamp_of(self.path)

    def copy_to(self, target: Path) -> None:
        """Copies page by page, so damage is copied as it is. Call it outside any write."""
        with self.guarded():
            target.parent.mkdir(exist_ok=True)
            with files.staged(target) as temporary, closing(_connect(temporary)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")  # it only takes its name when whole
                self._copy_into(copy)

    def in_memory(self) -> "Database":
        """A copy that can be changed without touching the file."""
        with self.guarded():
            self._copy_into(copy := sqlite3.connect(":memory:", isolation_level=None))
        return Database(self.path, copy)

    def _copy_into(self, copy: sqlite3.Connection) -> None:
        with self.transaction():
            self.pragma("user_version")  # `backup` would wait for ever for the lock that this takes
            self._sqlite.backup(copy)

    def take_contents_of(self, other: Path) -> None:
        with self.guarded(), closing(_connect(other)) as source:
            source.backup(self._sqlite)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._sqlite.close()
