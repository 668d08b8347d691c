"""What can still be read of one file: its log, its rows and its unsigned work."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from app.core.errors import DamagedSave
from app.ledger import jws
from app.poc.model.state import Memory
from app.poc.model.tables import LIBRARY, PLAYER, PLAYER_KEY, Player, Table
from app.poc.registry import TABLES
from app.store import checksums, rows, schema, scratch
from app.store.database import Database
from app.store.open_save import upgraded_copy

_START = re.escape(jws.header("event").encode()) + rb"\."
_TOKEN = re.compile(_START + rb"[\w-]++\.[\w-]{86}")
_PIECE = re.compile(_START + rb"[\w-]*+(?:\.[\w-]{0,86})?")
_PAGE, _POINTER = 4096, 4  # SQLite's, in bytes
_MOST_EVENTS = 2**31


class FoundLog(Struct):
    listed: dict[int, str] = {}  # what SQLite lists, by place
    read_to_end: bool = False
    is_whole: bool = False  # nothing shows that an event was changed or lost


class FoundRows(Struct):
    state: Memory  # the rows that show no damage
    # The others, with the checksum that each should have. None where that is not known.
    doubtful: dict[tuple[Table[Any], str], int | None] = {}
    checked: bool = False  # a save of release 1 has no checksums, so an edit does not show

    @property
    def player(self) -> Player | None:
        player = self.state.get(PLAYER, PLAYER_KEY)
        return player if player and 0 < player.events < _MOST_EVENTS else None


def read_log(path: Path) -> FoundLog:
    found = FoundLog()
    with suppress(DamagedSave), _opened(path) as database, database.transaction():
        for seq, token in database.scan("SELECT seq, token FROM events ORDER BY seq"):
            found.listed[seq] = str(token)
        found.read_to_end = True
        found.is_whole = list(found.listed) == list(range(len(found.listed)))
        if checksums.exist(database):
            found.is_whole = checksums.read_log(database) == checksums.of_events(
                found.listed.items()
            )
    return found


def read_rows(path: Path) -> FoundRows:
    found = FoundRows(Memory())
    with suppress(DamagedSave), _opened(path) as database, ExitStack() as copies:
        if database.pragma("user_version") in range(1, schema.VERSION):
            database = copies.enter_context(closing(upgraded_copy(database)))
        with suppress(DamagedSave):
            found.checked = checksums.exist(database)
        for table in TABLES:
            _read_table(database, table, found)
    return found


def is_playable(state: Memory) -> bool:
    """Whether every fighter that the player's row names is in the library."""
    player = state.player
    return all(state.get(LIBRARY, each) for each in (player.active, *player.team) if each)


def read_scratch(path: Path) -> dict[str, Any]:
    """Work in progress by its key, with None for any that is garbled."""
    found: dict[str, Any] = {}
    with suppress(DamagedSave), _opened(path) as database:
        for key in scratch.keys(database):
            found[key] = None
            with suppress(DamagedSave):
                found[key] = scratch.read(database, key)
    return found


def carve(path: Path) -> Iterator[str]:
    """Tokens cut from the file's bytes, whatever became of its header and its indexes."""
    try:
        data = path.read_bytes()
    except OSError:
        return
    for piece in _PIECE.finditer(data):
        if token := _TOKEN.match(piece[0]) or _TOKEN.match(piece[0] + _overflow(data, piece.end())):
            yield token[0].decode()


def _overflow(data: bytes, pointer: int) -> bytes:
    """A long token goes on in a chain of pages, each of which starts with the next one's number."""
    pages: dict[int, bytes] = {}
    while (start := (int.from_bytes(data[pointer : pointer + _POINTER]) - 1) * _PAGE) > 0:
        if start in pages:
            break
        pages[start], pointer = data[start + _POINTER : start + _PAGE], start
    return b"".join(pages.values())


@contextmanager
def _opened(path: Path) -> Iterator[Database]:
    if not path.is_file():
        raise DamagedSave("There is no file at {path}.", path=path)
    with closing(Database(path)) as database:
        yield database


def _read_table(database: Database, table: Table[Any], found: FoundRows) -> None:
    expected = None
    sound: dict[str, Any] = {}
    with suppress(DamagedSave):
        expected = checksums.read(database, table.name) if found.checked else None
    try:
        stored = rows.cells(database, table)
    except DamagedSave:
        stored = []
        if expected is None:
            found.doubtful[table, ""] = None
    for cells in stored:
        with suppress(DamagedSave):
            if expected is None or expected.get(cells[0]) == checksums.of_row(cells):
                sound |= rows.decoded(database, table, [cells])
    for key in {*(expected or ()), *(cells[0] for cells in stored)} - sound.keys():
        found.doubtful[table, key] = (expected or {}).get(key)
    found.state.commit({table: sound})
