"""Putting another save in a save's place, while other programs may have it open."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from app import files
from app.core.errors import DamagedSave, Refusal, Unwritable
from app.store.database import Database, Stamp, damaged, explain, is_garbled_as_read_only, stamp_of
from app.store.folder import Folder
from app.store.save import Head, head_of
from app.store.schema import APPLICATION_ID

Mark = tuple[Stamp | None, Head | None]
_CLAIMED_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


class Overtaken(Refusal):
    """Another process played while the replacement was being made."""


@contextmanager
def workshop(folder: Folder) -> Iterator[Folder]:
    """A scratch folder on the save's own disk, as private as the save."""
    try:
        folder.path.mkdir(parents=True, exist_ok=True)
        with files.work_folder(folder.path) as path:
            try:
                yield Folder(path)
            except Unwritable as error:
                if error.values.get("folder") != path:
                    raise
                raise Unwritable(error.template, folder=folder.path) from error  # one that exists
    except OSError as error:
        raise explain(folder.save, error) from error


def mark(folder: Folder) -> Mark:
    """Differs once anything has been saved."""
    head = None
    with suppress(DamagedSave, Unwritable), closing(Database(folder.save)) as database:
        head = head_of(database)  # first, as reading rolls back what a kill left half done
    return stamp_of(folder.save), head


def put_in_place(
    folder: Folder, new: Path, reason: str, now: datetime, since: Mark | None = None
) -> tuple[Path | None, Path]:
    """Makes `new` the save, unless the old one has changed `since`. Call it inside `workshop`.

    Returns the backups of the old save, if there was one, and of the new.
    """
    folder.backups.mkdir(exist_ok=True)
    with _locked(folder) as old, ExitStack() as undo:
        if since and _has_changed(folder, old, since):
            raise Overtaken("The save changed while it was being repaired: try again.")
        whole = old if old and old.is_whole() else None
        aside = folder.new_backup("damaged", now, ".bad")
        if whole and reason != "repair":
            aside = folder.new_backup(f"before-{reason}", now)
        if existed := folder.save.exists():
            _keep(folder, old, aside)
            undo.callback(aside.unlink)
        files.copy(new, fresh := folder.new_backup(f"after-{reason}", now))
        if whole:
            undo.callback(fresh.unlink)
            whole.take_contents_of(new)  # one transaction, which waiting writers then follow
        undo.pop_all()
        if not whole:
            _swap(folder, new, aside)
    return aside if existed else None, fresh


@contextmanager
def _locked(folder: Folder) -> Iterator[Database | None]:
    """None if the file is missing, or so damaged that nothing can be playing on it."""
    with ExitStack() as held:
        database = None
        if folder.save.exists() and not is_garbled_as_read_only(folder.save):
            try:
                database = held.enter_context(closing(Database(folder.save)))
                if database.pragma("application_id") != APPLICATION_ID:
                    raise damaged(folder.save)  # locking an empty file would write to it
                database.make_durable()
                database.lock()
            except DamagedSave:
                held.close()
                database = None
        yield database


def _has_changed(folder: Folder, old: Database | None, since: Mark) -> bool:
    """The head is compared too, as some disks keep a file's time only to two seconds."""
    stamp, head = since
    with suppress(DamagedSave):
        if old and head and head_of(old) != head:
            return True
    return stamp_of(folder.save) != stamp


def _keep(folder: Folder, old: Database | None, aside: Path) -> None:
    """Through SQLite if it can, since closing any other handle would give up the lock."""
    with suppress(DamagedSave):
        # SQLite copies only as much as the header says that there is.
        if old and old.read(_CLAIMED_SIZE) == [(folder.save.stat().st_size,)]:
            old.copy_to(aside)
            return
    files.copy(folder.save, aside)


def _swap(folder: Folder, new: Path, aside: Path) -> None:
    with suppress(FileNotFoundError):  # the old file's journal must never be played into the new
        Path(f"{folder.save}-journal").replace(f"{aside}-journal")
    try:
        files.move(new, folder.save)
    except PermissionError:
        # Windows replaces no file that is open. If this is cut short, the backups have both saves.
        with new.open("rb") as source, folder.save.open("r+b") as target:
            target.truncate()
            shutil.copyfileobj(source, target)
            target.flush()
            os.fsync(target.fileno())
