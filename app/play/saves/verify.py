"""Checks a log: its signatures, its chain, the rules, and the save's rows against it."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from app import files
from app.content.rulesets import ruleset
from app.core.errors import BadInput, GamrError
from app.ledger import chain
from app.play.game import local_time
from app.play.links.originals import check_creator
from app.poc.model.engine import Begin, apply
from app.poc.model.state import Memory
from app.poc.model.tables import TABLES
from app.poc.modes.challenge.commands import AcceptChallenge
from app.poc.modes.challenge.teams import AcceptTeamChallenge
from app.poc.sharing.originals import Forge
from app.store.folder import Folder
from app.store.open_save import open_save
from app.verify import entries

Progress = Callable[[int, int], None]  # events done, and how many there are; it may raise to stop

_PROGRESS_EVERY = 250


class Verdict(Struct, frozen=True):
    events: int  # how many verified
    rekeys: tuple[int, ...]  # the events at which the key changed
    fault: GamrError | None = None


def verify_file(path: Path) -> Verdict:
    with files.reading(path):
        raw = path.read_bytes()
    # PowerShell's > writes UTF-16.
    encoding = "utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    tokens = raw.decode(encoding, errors="replace").split()
    return replay(tokens, len(tokens), Memory(), None)


def verify_save(folder: Folder, progress: Progress | None = None) -> Verdict:
    """Uses a connection of its own, so it can run on any thread while the game goes on."""
    if not folder.save.exists():
        raise BadInput("There is no save in {folder} yet.", folder=folder.path)
    with closing(open_save(folder, local_time())) as save:
        with save.snapshot():
            saved = {table: save.rows(table) for table in TABLES}
        replayed = Memory()
        verdict = replay(save.tokens(), save.head.length, replayed, progress)
    if verdict.fault:
        return verdict
    for table, rows in saved.items():
        expected = replayed.rows(table)
        if rows != expected:
            key = min(key for key in {*rows, *expected} if rows.get(key) != expected.get(key))
            fault = BadInput(
                "The log holds, but the row “{key}” in the {table} table is not what it gives.",
                key=key,
                table=table.name,
            )
            return Verdict(verdict.events, verdict.rekeys, fault)
    return verdict


def replay(tokens: Iterable[str], total: int, state: Memory, progress: Progress | None) -> Verdict:
    done, rekeys = 0, []
    try:
        for event in chain.follow(tokens):
            _play_again(entries.read(event), state)
            if event.type == chain.REKEY:
                rekeys.append(event.seq)
            done += 1
            if progress and done % _PROGRESS_EVERY == 0:
                progress(done, total)
    except chain.BadEvent as fault:
        return Verdict(done, tuple(rekeys), fault)
    return Verdict(done, tuple(rekeys), None if done else BadInput("The log has no events."))


def _play_again(entry: entries.Entry, state: Memory) -> None:
    event = entry.event
    try:
        if event.seq == 0 and not isinstance(entry.command, Begin):
            raise BadInput("A log must open with its beginning.")
        if isinstance(entry.command, Forge):
            check_creator(entry.command.original)
        elif isinstance(entry.command, AcceptChallenge):
            check_creator(entry.command.challenger.source)
        elif isinstance(entry.command, AcceptTeamChallenge):
            for each in entry.command.challengers:
                check_creator(each.source)
        outcome = apply(ruleset(entry.ruleset), state, event.iss, entry.command)
    except GamrError as error:
        raise chain.BadEvent(event.seq, error) from error
    if outcome.facts != entry.facts:
        raise chain.BadEvent(event.seq, BadInput("The rules give another result."))
    state.commit(outcome.changes)
