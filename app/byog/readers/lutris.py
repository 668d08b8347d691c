"""Lutris's pga.db, read from a copy in memory so that the file is never locked or changed."""

import sqlite3
from contextlib import closing

from app.byog.limits import MOST_GAMES, counted
from app.byog.model import Contents, Entry
from app.core.errors import BadInput

PACK = "Lutris"

_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
# A computed column could cost any time or memory, and only this pragma leaves those out.
_COLUMNS = "SELECT name FROM pragma_table_info('games')"
_GAMES = "SELECT substr(name, 1, 1000), substr(year, 1, 20) FROM games LIMIT ?"
_JOURNAL_MODE = slice(18, 20)


def read(raw: bytes, name: str) -> Contents:
    copy = bytearray(raw)
    copy[_JOURNAL_MODE] = b"\1\1"  # a database in memory cannot have a write-ahead log
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(copy)
            database.text_factory = lambda cell: cell.decode(errors="replace")
            _check_is_lutris(database, name)
            rows = counted(database.execute(_GAMES, (MOST_GAMES + 1,)))
    except (sqlite3.Error, UnicodeError) as error:
        raise BadInput("{name} is a damaged database.", name=name) from error
    return Contents(
        [
            Entry(f"{name}, game {number}", {"name": _text(title), "year": _text(year)})
            for number, (title, year) in enumerate(rows, 1)
        ],
        PACK,
    )


def _check_is_lutris(database: sqlite3.Connection, name: str) -> None:
    tables = {table for (table,) in database.execute(_TABLES)}
    if "GamePieces" in tables:
        raise BadInput(
            "{name} seems to be GOG Galaxy's database: export it as CSV first.", name=name
        )
    columns = {column for (column,) in database.execute(_COLUMNS)} if "games" in tables else set()
    if not columns >= {"name", "year", "runner"}:
        raise BadInput(
            "{name} seems to be a database, but not Lutris's: export its games as CSV.", name=name
        )


def _text(cell: object) -> str:
    return cell if isinstance(cell, str) else ""
