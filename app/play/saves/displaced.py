"""Keeping the play in a save whose name was taken by another file, as a sync tool does."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from app.core.errors import DamagedSave
from app.play.saves.standing import Standing, standing_at, standing_in
from app.store import left_backups
from app.store.database import Database
from app.store.folder import Folder
from app.store.save import Save


class Displaced(Struct, frozen=True):
    kept: Path
    ours: Standing
    theirs: Standing


def keep_displaced(save: Save, folder: Folder, now: datetime) -> Displaced | None:
    """Backs up the open file, unless the one that took its name holds all of its play.

    Returns what the player can choose between, if another save is there.
    """
    ours, theirs = standing_in(save.database), standing_at(folder.save)
    if not ours or (theirs and not ours.is_ahead_of(theirs) and not _has_forked(save, folder)):
        return None
    save.database.copy_to(kept := folder.new_backup("displaced", now))
    if not theirs:
        return None
    left_backups.leave(folder, [kept])
    return Displaced(kept, ours, theirs)


def _has_forked(save: Save, folder: Folder) -> bool:
    """Whether the other file has another event in the place of our newest."""
    length, last = save.head
    with suppress(DamagedSave), closing(Database(folder.save)) as database:
        return any(token != last for token in Save(database).tokens(length - 1, length))
    return False
