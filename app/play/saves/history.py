"""Pieces a damaged save's log together, from its own bytes and from its backups."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from app.core.errors import SaveError, TooNew
from app.ledger import chain
from app.play.saves.remains import FoundLog, carve, read_log
from app.poc.model.engine import Begin
from app.store import left_backups
from app.store.folder import Folder
from app.verify.log import Progress


class _Link(Struct, frozen=True):
    seq: int
    name: str  # its digest
    prev: str | None
    at: datetime
    begins: bool
    token: str


class History:
    """The events of the history that the save was on, each with a signature that holds."""

    def __init__(self, folder: Folder, log: FoundLog, progress: Progress | None) -> None:
        self._folder, self._progress = folder, progress
        self._known: dict[str, _Link] = {}  # by digest, from any history
        self._links = self._own(folder.save, log)
        self.own_length = max(self._links, default=-1) + 1  # what the save itself shows

    def events(self, length: int | None = None) -> dict[int, str]:
        """In order, by place."""
        places = (seq for seq in sorted(self._links) if length is None or seq < length)
        return {seq: self._links[seq].token for seq in places}

    def holds(self, seq: int, digest: str | None) -> bool:
        return seq in self._links and self._links[seq].name == digest

    def draw_on_backups(self, length: int | None) -> None:
        """Fills in what is missing before `length`, or as far as they go if that is not known."""
        current = left_backups.current(self._folder)
        for backup in left_backups.newest_first(self._folder):
            if length is not None and len(self.events(length)) == length:
                return
            with suppress(SaveError, TooNew):  # one that cannot be read is only one fewer
                theirs = self._own(backup, read_log(backup))
                if backup in current and self._agrees_with(theirs):
                    self._links |= theirs
                self._trace_back(self._links)

    def _agrees_with(self, theirs: dict[int, _Link]) -> bool:
        shared = theirs.keys() & self._links.keys()
        same = all(theirs[seq] == self._links[seq] for seq in shared)
        leads_on = any(self.holds(link.seq - 1, link.prev) for link in theirs.values())
        return same and (bool(shared) or leads_on or not self._links)

    def _own(self, path: Path, log: FoundLog) -> dict[int, _Link]:
        """A file's own history. Its free pages may hold another, from before a reset."""
        listed = self._open(log.listed.values())
        if log.is_whole and len(listed) == len(log.listed):
            return {link.seq: link for link in listed}
        carved = sorted(self._open(carve(path)), key=lambda link: (link.at, link.seq))
        links = {}
        if not log.read_to_end:
            begun = [link.at for link in (*carved, *listed) if link.begins]
            links = {link.seq: link for link in carved if not begun or link.at >= begun[-1]}
        links |= {link.seq: link for link in listed}
        for link in sorted(carved, key=lambda link: link.seq):
            if (before := links.get(link.seq - 1)) and before.name == link.prev:
                links.setdefault(link.seq, link)
        self._trace_back(links)
        return links

    def _trace_back(self, links: dict[int, _Link]) -> None:
        """An event names the one before it, so that one is right wherever it was found."""
        for seq in sorted(links, reverse=True):
            link = links[seq]
            while (before := self._known.get(link.prev or "")) and before.seq == link.seq - 1:
                if links.get(before.seq) is before:
                    break
                links[before.seq] = link = before

    def _open(self, tokens: Iterable[str]) -> list[_Link]:
        named = [(chain.digest(token), token) for token in tokens]
        new = [token for name, token in named if name not in self._known]
        for done, (token, event) in enumerate(chain.open_each(new)):
            if isinstance(event, TooNew):
                raise event
            if isinstance(event, chain.Event):
                name, begins = chain.digest(token), event.type == Begin.type
                self._known[name] = _Link(event.seq, name, event.prev, event.at, begins, token)
            if self._progress:
                self._progress(done, len(new))
        return [self._known[name] for name, _ in named if name in self._known]
