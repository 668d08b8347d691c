"""The save file as the rules see it: rows by key, and the log beside them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import msgspec

from app.poc.model.state import Changes, State, merge
from app.poc.model.tables import Row, Table
from app.poc.registry import read_occasion
from app.store import schema
from app.store.database import Database

_LAST_EVENT = "SELECT seq, token FROM events ORDER BY seq DESC LIMIT 1"
_EVENTS = "SELECT seq, token FROM events WHERE seq >= ? AND seq < ? ORDER BY seq LIMIT ?"
_BATCH = 2000
_SURROGATE = re.compile(r"[\ud800-\udfff]")

_Reader = Callable[[object], object]


class Head(NamedTuple):
    length: int
    last: str | None


class Save(State):
    """Rows are read when first asked for, and kept until the log's head moves under us."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.head = Head(0, None)
        self._fetched: dict[Table[Any], dict[str, Any]] = {}
        self._whole: dict[Table[Any], dict[str, Any]] = {}
        self.catch_up()

    def get(self, table: Table[Row], key: str) -> Row | None:
        if table in self._whole:
            return self.rows(table).get(key)
        if _SURROGATE.search(key):
            return None  # SQLite cannot even be asked for it, so no row has it
        fetched: dict[str, Row | None] = self._fetched.setdefault(table, {})
        if key not in fetched:
            fetched[key] = self._read(table, "WHERE id = ?", key).get(key)
        return fetched[key]

    def rows(self, table: Table[Row]) -> Mapping[str, Row]:
        if table not in self._whole:
            self._whole[table] = self._read(table)
        return self._whole[table]

    def tokens(self, start: int = 0, stop: int | None = None) -> Iterator[str]:
        """The log in order. It is read in batches, so a long read never blocks a writer."""
        stop = self.head.length if stop is None else stop
        while start < stop:
            found = self.database.read(_EVENTS, start, stop, _BATCH)
            yield from (str(token) for _, token in found)
            start = found[-1][0] + 1 if found else stop

    def catch_up(self) -> bool:
        """Notices what another process has written. True if there was anything."""
        last = self.database.read(_LAST_EVENT)
        head = Head(last[0][0] + 1, str(last[0][1])) if last else Head(0, None)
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
    def writing(self) -> Iterator[bool]:
        """One transaction, on the newest state. Yields whether another process had written."""
        head = self.head
        try:
            with self.database.transaction(write=True):
                overtaken = self.catch_up()
                head = self.head
                yield overtaken
        except BaseException:
            if self.head != head:
                self._forget(head)
            raise

    def append(self, token: str, changes: Changes) -> None:
        """Adds an event and the rows that it changed. Call it inside `writing`."""
        self.extend([token])
        self._write(changes)

    def extend(self, tokens: Sequence[str]) -> None:
        rows = [{"seq": seq, "token": token} for seq, token in enumerate(tokens, self.head.length)]
        self.database.connection.execute(schema.metadata().tables["events"].insert(), rows)
        self.head = Head(self.head.length + len(tokens), tokens[-1])

    def replace_rows(self, rows: Changes) -> None:
        """Leaves the log as it is. Call it inside `writing`."""
        for table in rows:
            self.database.connection.execute(schema.metadata().tables[table.name].delete())
        self._forget(self.head)
        self._write(rows)

    def reconnect(self, database: Database) -> None:
        self.database.close()
        self.database = database
        self._forget(Head(0, None))
        self.catch_up()

    def _read(self, table: Table[Row], where: str = "", *values: str) -> dict[str, Row]:
        columns, rows = {each.name: _READERS.get(each.kind) for each in schema.fields(table)}, {}
        names = ", ".join(f"[{name}]" for name in columns)
        found = self.database.read(f"SELECT id, {names} FROM {table.name} {where}", *values)
        with self.database.guarded():
            for key, *cells in found:
                fields = {
                    name: reader(cell) if reader and cell is not None else cell
                    for (name, reader), cell in zip(columns.items(), cells, strict=True)
                }
                rows[key] = msgspec.convert(fields, table.row, dec_hook=read_occasion)
        return rows

    def _write(self, changes: Changes) -> None:
        from sqlalchemy import bindparam

        execute = self.database.connection.execute
        for table, changed in changes.items():
            sql = schema.metadata().tables[table.name]
            kept = [
                {"id": key, **msgspec.to_builtins(row)}
                for key, row in changed.items()
                if row is not None
            ]
            if kept:
                execute(sql.insert().prefix_with("OR REPLACE"), kept)
            if gone := [{"key": key} for key, row in changed.items() if row is None]:
                execute(sql.delete().where(sql.c.id == bindparam("key")), gone)
            self._fetched.setdefault(table, {}).update(changed)
            if table in self._whole:
                merge(self._whole[table], changed)

    def erase(self) -> None:
        """Empties every table for a new chain. Call it inside `writing`, after a backup."""
        run = self.database.connection.exec_driver_sql
        guard = run("SELECT sql FROM sqlite_master WHERE name = 'events_no_delete'").scalar()
        run("DROP TRIGGER IF EXISTS events_no_delete")
        for table in schema.metadata().sorted_tables:
            self.database.connection.execute(table.delete())
        if guard:
            run(guard)
        self._forget(Head(0, None))

    def close(self) -> None:
        self.database.close()

    def _forget(self, head: Head) -> None:
        self.head = head
        self._fetched.clear()
        self._whole.clear()


def _from_json(cell: object) -> object:
    return msgspec.json.decode(cell) if isinstance(cell, str | bytes) else cell


_READERS: dict[type, _Reader] = {object: _from_json, bool: bool}
