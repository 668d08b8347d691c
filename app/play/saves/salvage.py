"""Finds the best log that survives in a damaged save and its backups."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from app.core.errors import GamrError
from app.ledger import chain, jws
from app.store.daily_backups import newest_first
from app.store.database import Database
from app.store.folder import Folder
from app.store.save import Save

_START = re.escape(jws.header("event").encode()) + rb"\."
_TOKEN = re.compile(_START + rb"[\w-]++\.[\w-]{86}")
_PIECE = re.compile(_START + rb"[\w-]*+(?:\.[\w-]{0,86})?")
_PAGE, _POINTER = 4096, 4  # SQLite's, in bytes
_BATCH = 20  # small, since one bad page fails its whole batch


class Salvage(Struct, frozen=True):
    tokens: list[str]
    backup: Path | None  # the newest backup that it drew on


def salvage(folder: Folder) -> Salvage:
    """Goes back through the backups until a sound one leaves no gap in the log."""
    events, carved = _Events(), set(_carved(folder.save))
    live = set(_readable(folder.save, len(carved)))
    events.add(carved | live)
    best, used = events.best_chain(live), None
    for backup in newest_first(folder):
        events.add(_carved(backup))
        if (better := events.best_chain(live)) != best:
            best, used = better, used or backup
        if best and _is_sound(backup) and events.joined_up():
            break
    return Salvage(best, used)


def _carved(path: Path) -> Iterator[str]:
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


def _readable(path: Path, about: int) -> Iterator[str]:
    """What SQLite still lists. Unlike the bytes, it holds nothing from before a reset."""
    with suppress(GamrError, UnicodeDecodeError), closing(Database(path)) as database:
        save = Save(database)
        yield save.head.last or ""
        # A garbled file can claim any length.
        for start in range(0, min(save.head.length, 2 * about + _BATCH), _BATCH):
            with suppress(GamrError):
                yield from save.tokens(start, start + _BATCH)


def _is_sound(path: Path) -> bool:
    with suppress(GamrError, UnicodeDecodeError), closing(Database(path)) as database:
        return database.pragma("quick_check") == "ok" and bool(Save(database).head.last)
    return False


class _Link(Struct, frozen=True):
    seq: int
    prev: str | None
    at: datetime
    token: str


class _Events:
    """Every event found whose signature holds, by its digest."""

    def __init__(self) -> None:
        self._links: dict[str, _Link] = {}

    def add(self, tokens: Iterable[str]) -> None:
        for token in tokens:
            if (name := chain.digest(token)) not in self._links:
                with suppress(GamrError):
                    event = chain.open_event(token)
                    self._links[name] = _Link(event.seq, event.prev, event.at, token)

    def joined_up(self) -> bool:
        return all(link.prev is None or link.prev in self._links for link in self._links.values())

    def best_chain(self, live: set[str]) -> list[str]:
        """Of the unbroken chains from a beginning, the save's own, or else the one played last."""
        ranks: dict[str | None, tuple[int, datetime, int]] = {
            None: (0, datetime.min.replace(tzinfo=UTC), -1)
        }
        for name, link in sorted(self._links.items(), key=lambda each: (each[1].seq, each[0])):
            if link.prev in ranks:
                own, played, _ = ranks[link.prev]
                # A clock that was set back must not make an event look older than its own past.
                ranks[name] = own + (link.token in live), max(link.at, played), link.seq
        found, last = [], max(ranks, key=ranks.__getitem__)
        while last:
            found.append(self._links[last].token)
            last = self._links[last].prev
        return found[::-1]
