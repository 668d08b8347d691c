"""Finds the best log that survives in a damaged save and its backups."""

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from app.core.errors import GamrError
from app.ledger import chain, jws
from app.store.backups import newest_first
from app.store.database import Database
from app.store.folder import Folder
from app.store.save import Save

# A token that fits on one page of the file lies there whole, whatever became of the rest.
_TOKEN = re.compile(re.escape(jws.header("event").encode()) + rb"\.[\w-]+\.[\w-]{86}")


class Salvage(Struct, frozen=True):
    tokens: list[str]
    backup: Path | None  # the backup that it drew on


def salvage(folder: Folder) -> Salvage:
    found: set[str] = set(_readable(folder.save))
    with suppress(OSError):
        found.update(each.decode() for each in _TOKEN.findall(folder.save.read_bytes()))
    backup = next((path for path in newest_first(folder) if _is_sound(path)), None)
    own = _newest_chain(found)
    best = _newest_chain(found | set(_readable(backup))) if backup else own
    return Salvage(best, backup if best != own else None)


def _readable(path: Path) -> Iterator[str]:
    with suppress(GamrError), closing(Database(path)) as database:
        yield from Save(database).tokens()


def _is_sound(path: Path) -> bool:
    with suppress(GamrError), closing(Database(path)) as database:
        return database.pragma("quick_check") == "ok" and bool(Save(database).head.last)
    return False


def _newest_chain(tokens: set[str]) -> list[str]:
    """Of the unbroken chains that start at a beginning, the one that was played on last."""
    events: dict[str, tuple[chain.Event, str]] = {}
    for token in tokens:
        with suppress(GamrError):
            events[chain.digest(token)] = chain.open_event(token), token
    reachable: dict[str | None, tuple[datetime, int] | None] = {None: None}
    for name, (event, _) in sorted(events.items(), key=lambda each: each[1][0].seq):
        if event.prev in reachable:
            before = reachable[event.prev]
            # A clock that was set back must not make an event look older than its own past.
            reachable[name] = max(event.at, before[0] if before else event.at), event.seq
    ends = [(when, name) for name, when in reachable.items() if when and name]
    last: str | None = max(ends)[1] if ends else None
    found = []
    while last:
        event, token = events[last]
        found.append(token)
        last = event.prev
    return found[::-1]
