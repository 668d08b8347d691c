"""Automatic backups: one a day, thinned as they age."""

import re
import shutil
import time
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from app import files
from app.core.errors import DamagedSave
from app.store import checksums, left_backups
from app.store.database import Database, copy_save, damaged
from app.store.folder import Folder
from app.store.replacement import workshop

_EVERY_DAY_FOR, _EVERY_WEEK_FOR = 7, 60  # days; after that, one a month
_LEFTOVER = re.compile(
    r"\.work-\w{8}|\.(?:gamr\.|options\.json|left\.json|\d{4}-\d\d-\d\d-).*\.\w{8}\.tmp(?:-journal)?"
)
_ABANDONED_AFTER = 24 * 60 * 60  # seconds


def back_up_daily(folder: Folder, now: datetime) -> Path | None:
    """Uses a connection of its own, so it can run on any thread. A damaged save is not copied."""
    todays = f"{now:%Y-%m-%d}-*-daily*.sqlite3"
    if any(path.match(todays) for path in left_backups.current(folder)):
        return None
    _sweep(folder)  # first, since the leftovers may be what fills the disk
    target = folder.new_backup("daily", now)
    with workshop(folder) as spare:
        copy_save(folder.save, spare.save)
        try:
            with closing(Database(spare.save)) as copy:
                checksums.check(copy)
        except DamagedSave as error:
            raise damaged(folder.save) from error
        folder.backups.mkdir(exist_ok=True)
        files.move(spare.save, target)
    _thin(folder, now.date())
    return target


def _sweep(folder: Folder) -> None:
    """Removes the temporary files of processes that were killed."""
    for path in (*folder.path.glob(".*"), *folder.backups.glob(".*")):
        with suppress(OSError):
            if (
                _LEFTOVER.fullmatch(path.name)
                and time.time() - path.lstat().st_mtime > _ABANDONED_AFTER
            ):
                if path.is_dir():
                    shutil.rmtree(path)
                else:
                    path.unlink()


def _thin(folder: Folder, today: date) -> None:
    """Keeps the oldest of each span, so a backup can grow old. Other kinds are never removed."""
    kept: set[object] = set()
    dailies = sorted(folder.backups.glob("*-daily*.sqlite3"))
    # Those from a clock that ran ahead must not take the places of the really recent ones.
    past = [path for path in dailies if path.name[:10] <= today.isoformat()]
    for path in past[:-_EVERY_DAY_FOR]:
        with suppress(ValueError, OSError):
            day = date.fromisoformat(path.name[:10])
            span = day.isocalendar()[:2] if (today - day).days < _EVERY_WEEK_FOR else path.name[:7]
            if span in kept:
                path.unlink()
            kept.add(span)
