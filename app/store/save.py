"""The save file as the rules see it: rows by key, and the log beside them."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from app.core.errors import DamagedSave
from app.poc.model.state import Changes, State, merge
from app.poc.model.tables import Row, Table
from app.store import checksums, rows, schema
from app.store.database import Database, damaged

_LAST_EVENT = "SELECT seq, token FROM events ORDER BY seq DESC LIMIT 1"
_EVENTS = "SELECT seq, token FROM events WHERE seq >= ? AND seq < ? ORDER BY seq LIMIT ?"
_ADD_EVENT = "INSERT INTO events (seq, token) VALUES (?, ?)"
_BATCH = 2000
_SURROGATE = re.compile(r"[\ud800-\udfff]")


class Head(NamedTuple):
    length: int
    last: str | None


def head_of(database: Database) -> Head:
    last = database.read(_LAST_EVENT)
    if last and not isinstance(last[0][0], int):
        raise damaged(database.path)
    return Head(last[0][0] + 1, str(last[0][1])) if last else Head(0, None)


class Save(State):
    """Rows are checked when first asked for, and kept until the log's head moves under us."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.head = Head(0, None)
        self.mend: Callable[[], None] | None = None  # if set, a read that meets damage calls it
        self._fetched: dict[Table[Any], dict[str, Any]] = {}
        self._whole: dict[Table[Any], dict[str, Any]] = {}
        self.catch_up()

    def get(self, table: Table[Row], key: str) -> Row | None:
        if table in self._whole:
            return self.rows(table).get(key)
        if _SURROGATE.search(key):
            return None  # SQLite cannot even be asked for it, so no row has it
        if key not in self._fetched.get(table, ()):
            found = self._read(table, key).get(key)
            self._fetched.setdefault(table, {})[key] = found
        row: Row | None = self._fetched[table][key]
        return row

    def rows(self, table: Table[Row]) -> Mapping[str, Row]:
        if table not in self._whole:
            self._whole[table] = self._read(table)
        return self._whole[table]

    def events(self, start: int = 0, stop: int | None = None) -> Iterator[tuple[int, str]]:
        """Each token with its place. They are read in batches, so no writer waits for long."""
        stop = self.head.length if stop is None else stop
        while start < stop:
            found = self.database.read(_EVENTS, start, stop, _BATCH)
            yield from ((seq, str(token)) for seq, token in found)
            start = max(start, found[-1][0]) + 1 if found else stop

    def tokens(self, start: int = 0, stop: int | None = None) -> Iterator[str]:
        return (token for _, token in self.events(start, stop))

    def catch_up(self) -> bool:
        """Notices what another process has written. True if there was anything."""
        head = head_of(self.database)
        if head == self.head:
            return False
        self._forget(head)
        return True

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Reads inside it agree with each other and with `head`."""
        with self.database.transaction():
            self.catch_up()
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, on the newest state."""
        head = self.head
        try:
            with self.database.transaction(write=True):
                self.catch_up()
                head = self.head
                yield
        except BaseException:
            if self.head != head:
                self._forget(head)
            raise

    def append(self, token: str, changes: Changes) -> None:
        """Adds an event and the rows that it changed. Call it inside `writing`."""
        self.extend({self.head.length: token}, changes)

    def extend(self, events: Mapping[int, str], changes: Changes) -> None:
        """Adds events, in order and by their places, and the rows that they changed."""
        database, last = self.database, max(events)
        before = checksums.read_log(database) if self.head.last else 0
        sums: dict[checksums.Key, int | None] = {
            checksums.LOG: checksums.of_events(events.items(), before)
        }
        database.connection.exec_driver_sql(_ADD_EVENT, list(events.items()))
        self.head = Head(last + 1, events[last])
        for table, changed in changes.items():
            sums |= rows.write(database, table, changed)
            self._fetched.setdefault(table, {}).update(changed)
            if table in self._whole:
                merge(self._whole[table], changed)
        checksums.write(database, sums)

    def reconnect(self, database: Database) -> None:
        """Goes on through another connection, which may be to another file."""
        self.database.close()
        self.database = database
        self.catch_up()

    def erase(self) -> None:
        """Empties every table for a new chain. Call it inside `writing`, after a backup."""
        run = self.database.connection.exec_driver_sql
        run("PRAGMA secure_delete = ON").close()  # a repair must find no old event in a free page
        guard = run("SELECT sql FROM sqlite_master WHERE name = 'events_no_delete'").scalar()
        run("DROP TRIGGER IF EXISTS events_no_delete")
        for table in schema.metadata().sorted_tables:
            self.database.connection.execute(table.delete())
        if guard:
            run(guard)
        self._forget(Head(0, None))

    def close(self) -> None:
        self.database.close()

    def _read(self, table: Table[Row], key: str | None = None) -> dict[str, Row]:
        try:
            return rows.read(self.database, table, key)
        except DamagedSave:
            if not self.mend or self.database.in_transaction:
                raise
        self.mend()
        return rows.read(self.database, table, key)

    def _forget(self, head: Head) -> None:
        self.head = head
        self._fetched.clear()
        self._whole.clear()
