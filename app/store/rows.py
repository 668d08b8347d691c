"""Rows as the rules see them, to and from the cells that SQLite holds."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import msgspec

from app.poc.model.tables import Row, Table
from app.poc.registry import read_occasion
from app.store import checksums, schema
from app.store.database import Database, damaged

Cells = tuple[Any, ...]  # the id, then the other columns in order of name


def read(database: Database, table: Table[Row], key: str | None = None) -> dict[str, Row]:
    """A table's rows, or just one. A row that is changed, added or lost raises `DamagedSave`."""
    with database.transaction():
        found, expected = cells(database, table, key), checksums.read(database, table.name, key)
    if {each[0]: checksums.of_row(each) for each in found} != expected:
        raise damaged(database.path)
    return decoded(database, table, found)


def cells(database: Database, table: Table[Any], key: str | None = None) -> list[Cells]:
    """What is stored, unchecked."""
    query = f"SELECT {_names(table)} FROM {table.name}"
    return database.read(query) if key is None else database.read(f"{query} WHERE id = ?", key)


def decoded(database: Database, table: Table[Row], found: list[Cells]) -> dict[str, Row]:
    columns, rows = {each.name: _READERS.get(each.kind) for each in _columns(table)}, {}
    with database.guarded():
        for key, *values in found:
            fields = {
                name: reader(cell) if reader and cell is not None else cell
                for (name, reader), cell in zip(columns.items(), values, strict=True)
            }
            rows[msgspec.convert(key, str)] = msgspec.convert(
                fields, table.row, dec_hook=read_occasion
            )
    return rows


def write(
    database: Database, table: Table[Row], changed: Mapping[str, Row | None]
) -> dict[checksums.Key, int | None]:
    """None removes a row. Returns the checksums, which the caller must write too."""
    run = database.connection.exec_driver_sql
    kept = {key: _cells_of(table, key, row) for key, row in changed.items() if row is not None}
    if kept:
        places = ", ?" * len(_columns(table))
        sql = f"INSERT OR REPLACE INTO {table.name} ({_names(table)}) VALUES (?{places})"
        run(sql, list(kept.values()))
    if gone := [(key,) for key in changed if key not in kept]:
        run(f"DELETE FROM {table.name} WHERE id = ?", gone)
    return {
        (table.name, key): checksums.of_row(kept[key]) if key in kept else None for key in changed
    }


def checksum(table: Table[Row], key: str, row: Row) -> int:
    """The one that this row would be stored with."""
    return checksums.of_row(_cells_of(table, key, row))


@cache
def _columns(table: Table[Any]) -> tuple[schema.Field, ...]:
    return tuple(sorted(schema.fields(table), key=lambda column: column.name))


@cache
def _names(table: Table[Any]) -> str:
    return ", ".join(["id", *(f"[{column.name}]" for column in _columns(table))])


def _cells_of(table: Table[Any], key: str, row: Any) -> Cells:
    """Every column, even if the row type omits its defaults."""
    values = msgspec.structs.astuple(row)
    return key, *[_cell(kind, values[at]) for at, kind in _places(table)]


@cache
def _places(table: Table[Any]) -> list[tuple[int, type]]:
    """Where each column is among a row's fields, and its kind."""
    return [(schema.fields(table).index(each), each.kind) for each in _columns(table)]


def _cell(kind: type, value: Any) -> object:
    """Just as SQLite will give it back: in a JSON column, it keeps a bare integer as one."""
    if kind is str or value is None or type(value) is int:
        return value
    return int(value) if kind is bool else msgspec.json.encode(value).decode()


def _from_json(cell: object) -> object:
    return msgspec.json.decode(cell) if isinstance(cell, str | bytes) else cell


_READERS: dict[type, Callable[[object], object]] = {object: _from_json, bool: bool}
