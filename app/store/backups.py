"""Automatic backups: one a day, thinned as they age."""

from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from app.store.database import Database
from app.store.folder import Folder

_EVERY_DAY_FOR, _EVERY_WEEK_FOR = 7, 60  # days; after that, one a month


def newest_first(folder: Folder) -> list[Path]:
    """By when each was written, since the clock in its name may have been wrong."""
    found = folder.backups.glob("*.sqlite3")
    return sorted(found, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def back_up_daily(folder: Folder, now: datetime) -> Path | None:
    """Uses a connection of its own, so it can run on any thread. A damaged save is not copied."""
    if any(folder.backups.glob(f"{now:%Y-%m-%d}-*-daily.sqlite3")):
        return None
    target = folder.new_backup("daily", now)
    with closing(Database(folder.save)) as database:
        database.copy_to(target, checked=True)
    _thin(folder, now.date())
    return target


def _thin(folder: Folder, today: date) -> None:
    """Keeps the oldest of each span, so a backup can grow old. Other kinds are never removed."""
    kept: set[object] = set()
    for path in sorted(folder.backups.glob("*-daily.sqlite3"))[:-_EVERY_DAY_FOR]:
        with suppress(ValueError, OSError):
            day = date.fromisoformat(path.name[:10])
            span = day.isocalendar()[:2] if (today - day).days < _EVERY_WEEK_FOR else path.name[:7]
            if span in kept:
                path.unlink()
            kept.add(span)
