"""Mending a save. Whatever is replaced is kept in the backups folder first."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from app import files
from app.core.errors import DamagedSave, GamrError, Refusal, SaveError
from app.ledger import chain
from app.play.salvage import salvage
from app.play.verify import Progress, replay
from app.poc.records import TABLES
from app.poc.state import Memory
from app.store.database import Database, explain
from app.store.folder import Folder
from app.store.opening import creating, open_save
from app.store.save import Save


def repair(folder: Folder, now: datetime, progress: Progress | None = None) -> GamrError:
    """Rebuilds the save from its log, or what survives of it. Returns what to tell the player."""
    with suppress(DamagedSave), closing(open_save(folder, now)) as save:
        if save.database.pragma("quick_check") == "ok":
            state = Memory()
            if not replay(save.tokens(), save.head.length, state, progress).fault:
                return _mend_rows(folder, save, state, now)
    return _rebuild(folder, now, progress)


def _mend_rows(folder: Folder, save: Save, state: Memory, now: datetime) -> GamrError:
    with suppress(DamagedSave):
        if all(save.rows(table) == state.rows(table) for table in TABLES):
            return GamrError("The save is sound, and nothing was changed.")
    aside = folder.new_backup("damaged", now, ".bad")
    try:
        with save.writing() as overtaken:
            if overtaken:
                raise Refusal("The save changed while it was being repaired: try again.")
            save.database.copy_to(aside)
            save.replace_rows(state.everything())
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
    tokens = found.tokens[: replay(found.tokens, len(found.tokens), state, progress).events]
    if not tokens:
        raise SaveError(
            "The save {path} is damaged and has been left untouched, as there is no good backup: "
            "restore one from elsewhere with “gamr restore”, or move it away to start again.",
            path=folder.save,
        )
    with workshop(folder) as spare:
        with creating(spare) as save:
            save.extend(tokens)
            save.replace_rows(state.everything())
        aside = put_in_place(folder, spare.save, "damaged", now)
    last = f"{chain.open_event(tokens[-1]).at.astimezone():%Y-%m-%d %H:%M}"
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
            yield Folder(Path(path))
    except OSError as error:
        raise explain(folder.save, error) from error


def put_in_place(folder: Folder, new: Path, reason: str, now: datetime) -> Path | None:
    """Makes `new` the save. Returns where the old one is kept, if there was one."""
    if not folder.save.exists():
        new.replace(folder.save)
        return None
    with suppress(DamagedSave), closing(Database(folder.save)) as old:
        if old.pragma("quick_check") == "ok":
            aside = folder.new_backup(reason, now, ".bad" if reason == "damaged" else ".sqlite3")
            old.copy_to(aside)
            old.take_contents_of(new)  # in place, so that another open process follows along
            return aside
    aside = folder.new_backup("damaged", now, ".bad")
    aside.parent.mkdir(exist_ok=True)
    files.write(aside, folder.save.read_bytes())
    with suppress(FileNotFoundError):  # the old file's journal must never be played into the new
        Path(f"{folder.save}-journal").replace(f"{aside}-journal")
    new.replace(folder.save)
    return aside
