"""A checksum for each row, and one for the whole log.

They have a table of their own, so a row that is lost leaves its checksum behind. They cover cells
as stored, so a new default in a row type changes none, and a migration only has to renew them.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import msgspec

from app.store.database import Database, damaged

Key = tuple[str, str]  # a table's name, and a row's id
LOG: Key = ("events", "")

_UNCOVERED = ("events", "checksums", "scratch", "alembic_version")
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
_NEVER_MATCHES = -1


def of_row(cells: Sequence[object]) -> int:
    """`cells` are the id, then the other columns in order of name."""
    return zlib.crc32(msgspec.json.encode(cells))


def of_events(events: Iterable[tuple[int, str]], before: int = 0) -> int:
    """Goes on from `before`, the checksum of the earlier events. It covers signatures too."""
    for seq, token in events:
        before = zlib.crc32(f"{seq} {token}\n".encode(), before)
    return before


def exist(database: Database) -> bool:
    """False for a save of release 1, whose rows only a replay can vouch for."""
    kept = ("checksums",) in database.read(_TABLES)
    return kept and bool(database.read("SELECT 1 FROM checksums LIMIT 1"))


def read(database: Database, name: str, key: str | None = None) -> dict[str, int]:
    """Those of one table's rows, or of just one, by id."""
    query = "SELECT id, value FROM checksums WHERE name = ?"
    found = (
        database.read(query, name)
        if key is None
        else database.read(f"{query} AND id = ?", name, key)
    )
    return dict(found)


def read_log(database: Database) -> int:
    value = read(database, *LOG).get(LOG[1])
    if not isinstance(value, int):
        raise damaged(database.path)
    return value


def write(database: Database, values: Mapping[Key, int | None]) -> None:
    """None removes one. Call it inside a write."""
    run = database.connection.exec_driver_sql
    if kept := [(*key, value) for key, value in values.items() if value is not None]:
        run("INSERT OR REPLACE INTO checksums (name, id, value) VALUES (?, ?, ?)", kept)
    if gone := [key for key, value in values.items() if value is None]:
        run("DELETE FROM checksums WHERE name = ? AND id = ?", gone)


def measure(database: Database) -> dict[Key, int]:
    """What every checksum should be, for the tables and columns that this file has."""
    with database.transaction():
        values = {LOG: of_events(database.scan("SELECT seq, token FROM events ORDER BY seq"))}
        for (name,) in database.read(_TABLES):
            if name not in _UNCOVERED:
                columns = database.read("SELECT name FROM pragma_table_info(?) ORDER BY name", name)
                others = "".join(f", [{column}]" for (column,) in columns if column != "id")
                for cells in database.scan(f"SELECT id{others} FROM [{name}]"):
                    values[name, cells[0]] = of_row(cells)
    return values


def broken(database: Database) -> set[Key]:
    """The rows, and perhaps the log, that were changed, added or removed behind Gamr's back."""
    with database.transaction():
        found = database.read("SELECT name, id, value FROM checksums")
        stored, measured = {(name, key): value for name, key, value in found}, measure(database)
    return {key for key, _ in stored.items() ^ measured.items()}


def check(database: Database) -> None:
    """Reads the whole file, and raises if any of it is damaged. It replays nothing."""
    from_release_1 = database.is_copy or database.pragma("user_version") == 1
    awaits_first = from_release_1 and not exist(database)
    if not database.is_whole() or (not awaits_first and broken(database)):
        raise damaged(database.path)


@contextmanager
def renewed(database: Database) -> Iterator[None]:
    """Around a migration, which may rewrite any row. What was damaged before stays so."""
    if not exist(database):
        yield
        return
    was_broken = broken(database)
    yield
    database.connection.exec_driver_sql("DELETE FROM checksums")
    write(database, measure(database) | dict.fromkeys(was_broken, _NEVER_MATCHES))
