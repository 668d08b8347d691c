"""Mending a save. Whatever is replaced is kept in the backups folder first."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from app import files
from app.core.errors import DamagedSave, GamrError, Refusal, SaveError
from app.ledger import chain
from app.play.saves.salvage import salvage
from app.poc.model.state import Changes, Memory
from app.poc.registry import TABLES
from app.store.database import Database, damaged, explain
from app.store.folder import Folder
from app.store.open_save import creating, open_save
from app.store.save import Save
from app.verify.log import Progress, replay

_WRITE_VERSION = 18  # its place in SQLite's header


def repair(folder: Folder, now: datetime, progress: Progress | None = None) -> GamrError:
    """Rebuilds the save from its log, or what survives of it. Returns what to tell the player."""
    if is_whole(folder.save):
        with suppress(DamagedSave), closing(open_save(folder, now)) as save:
            state = Memory()
            fault = replay(save.tokens(), save.head.length, state, progress).fault
            if not (fault or _has_lost_its_end(save)):
                return _mend_rows(folder, save, state, now)
    return _rebuild(folder, now, progress)


def is_whole(path: Path) -> bool:
    """Whether SQLite finds nothing wrong with the file, its indexes included."""
    try:
        with path.open("rb") as file:
            # With a garbled write version, SQLite would call the file sound but read-only.
            if file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:] not in (b"\x01", b"\x02"):
                return False
    except FileNotFoundError:
        return False
    except OSError as error:
        raise explain(path, error) from error
    with suppress(DamagedSave), closing(Database(path)) as database:
        return database.pragma("integrity_check") == "ok"
    return False


def _has_lost_its_end(save: Save) -> bool:
    """Rebuilding the rows from such a log would drop its newest actions without a word."""
    with suppress(DamagedSave), save.snapshot():
        return save.player.events > save.head.length
    return False


def _holds(save: Save, state: Memory) -> bool:
    with suppress(DamagedSave):
        return all(save.rows(table) == state.rows(table) for table in TABLES)
    return False


def _mend_rows(folder: Folder, save: Save, state: Memory, now: datetime) -> GamrError:
    if _holds(save, state):
        return GamrError("The save is sound, and nothing was changed.")
    aside = folder.new_backup("damaged", now, ".bad")
    try:
        with save.writing() as overtaken:
            if overtaken:
                raise Refusal("The save changed while it was being repaired: try again.")
            save.database.copy_to(aside)
            save.replace_rows(_every_row(state))
            if not _holds(Save(save.database), state):  # the tables themselves are garbled
                raise damaged(folder.save)
    except DamagedSave:
        aside.unlink(missing_ok=True)  # the rebuild that follows sets it aside itself
        raise
    return GamrError(
        "Your library was damaged, and has been rebuilt from the log with nothing lost. "
        "The damaged save is kept as {aside}.",
        aside=aside,
    )


def _rebuild(folder: Folder, now: datetime, progress: Progress | None) -> GamrError:
    found, state = salvage(folder), Memory()
    if not (tokens := found.tokens):
        raise SaveError(
            "The save {path} is damaged and has been left untouched, as there is no good backup: "
            "restore one from elsewhere with “gamr restore”, or move its whole folder away to "
            "start again.",
            path=folder.save,
        )
    # These events are signed and in order, so they are not damage, and must not be cut off.
    if fault := replay(tokens, len(tokens), state, progress).fault:
        raise SaveError(
            "The save {path} holds an action that this version cannot replay, and has been left "
            "untouched: update Gamr, or restore a backup. {why}",
            path=folder.save,
            why=fault,
        )
    with workshop(folder) as spare:
        with creating(spare) as save:
            save.extend(tokens)
            save.replace_rows(_every_row(state))
        aside = put_in_place(folder, spare.save, "damaged", now)
    last = f"{chain.open_event(tokens[-1]).at.astimezone():%Y-%m-%d %H:%M}"
    if found.backup and not aside:
        return GamrError(
            "Your save was missing, so the backup {backup} was restored: you are back at {last}.",
            backup=found.backup.name,
            last=last,
        )
    if found.backup:
        return GamrError(
            "Your save was damaged, and has been set aside as {aside}. The backup {backup} was "
            "restored, with all that could be rescued since: you are back at {last}.",
            aside=aside,
            backup=found.backup.name,
            last=last,
        )
    return GamrError(
        "Your save was damaged, and has been set aside as {aside}. It was rebuilt from what "
        "survived of its log: you are back at {last}.",
        aside=aside,
        last=last,
    )


@contextmanager
def workshop(folder: Folder) -> Iterator[Folder]:
    """A scratch folder on the save's own disk, as private as the save."""
    try:
        folder.path.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.path, prefix=".work-") as path:
            try:
                yield Folder(Path(path))
            except SaveError as error:
                if error.values.get("folder") != Path(path):
                    raise
                raise SaveError(error.template, folder=folder.path) from error  # one that exists
    except OSError as error:
        raise explain(folder.save, error) from error


def put_in_place(folder: Folder, new: Path, reason: str, now: datetime) -> Path | None:
    """Makes `new` the save. Returns where the old one is kept, if there was one."""
    if is_whole(folder.save):
        with suppress(DamagedSave), closing(Database(folder.save)) as old:
            aside = folder.new_backup(reason, now, ".bad" if reason == "damaged" else ".sqlite3")
            old.copy_to(aside)
            old.take_contents_of(new)  # in place, so that another open process follows along
            return aside
    aside = folder.new_backup("damaged", now, ".bad")
    aside.parent.mkdir(exist_ok=True)
    if existed := folder.save.exists():
        files.write(aside, folder.save.read_bytes())
    with suppress(FileNotFoundError):  # the old file's journal must never be played into the new
        Path(f"{folder.save}-journal").replace(f"{aside}-journal")
    files.move(new, folder.save)
    return aside if existed else None


def _every_row(state: Memory) -> Changes:
    return {table: dict(state.rows(table)) for table in TABLES}
