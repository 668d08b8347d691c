"""Replacing a player's save, and their key, with a backup's."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from msgspec import Struct

from app import files
from app.core.errors import BadInput, KeyTrouble, SaveError, TooNew, Unwritable
from app.ledger.identity import Identity
from app.play.saves.keys import set_key_aside
from app.play.saves.remains import read_scratch
from app.play.saves.repair import build, passes_checks, settle, signing_key
from app.play.saves.salvage import Salvage, salvage
from app.play.saves.standing import Setback, Standing, noted, standing_at
from app.store import archive
from app.store.folder import Folder
from app.store.replacement import put_in_place, workshop
from app.verify.log import Progress


class Restored(Struct, frozen=True):
    kept: Path | None  # the save that it replaced
    standing: Standing
    ahead: Standing | None  # that of the replaced save, if it had got further
    mended: bool  # the backup was damaged, though it still held everything


def restore(
    folder: Folder,
    path: Path,
    passphrase: str,
    now: datetime,
    progress: Progress | None = None,
    *,
    go_back: bool = True,
) -> Restored:
    """Nothing is touched until the backup has been replayed.

    Without `go_back`, raises `Setback` if the save is further ahead than the backup.
    """
    with workshop(folder) as unpacked, workshop(folder) as spare:
        archive.unpack(path, passphrase, unpacked)
        claimed = standing_at(unpacked.save)
        if claimed and not go_back and (ahead := _further(folder, claimed)):
            raise Setback(
                "Your save is further ahead ({ahead}) than that backup ({behind}).",
                ahead=ahead,
                behind=claimed,
            )
        found, sound = _examine(unpacked, progress)
        identity = _own_key(unpacked, found)
        signer = partial(signing_key, unpacked if identity else folder, found)
        standing = build(spare, found, read_scratch(unpacked.save), signer, now)
        ahead = _further(folder, found.standing)
        if identity:
            # The game looks for its key in the backups too, so it has one if this is cut short.
            folder.backups.mkdir(exist_ok=True)
            identity.write(waiting := folder.new_backup("restoring", now, ".key"))
        kept, fresh = put_in_place(folder, spare.save, "restore", now)
        settle(folder, standing, fresh)
        if identity:
            if not _is_the_key_file(folder, identity):
                set_key_aside(folder, "before-restore", now)
            files.move(waiting, folder.key)
    return Restored(kept, found.standing, ahead, mended=not sound)


def _examine(unpacked: Folder, progress: Progress | None) -> tuple[Salvage, bool]:
    """All that the backup ever held, and whether it is free of damage."""
    try:
        sound = passes_checks(unpacked.save)
    except Unwritable:
        raise
    except SaveError as error:
        raise TooNew("That backup is from a newer version of Gamr.") from error
    try:
        found = salvage(unpacked, progress)
    except TooNew as error:
        raise BadInput(
            "That backup does not verify, so nothing was changed. {why}", why=error
        ) from error
    if found is None or found.behind:
        raise archive.NotABackup
    return found, sound and found.intact


def _own_key(unpacked: Folder, found: Salvage) -> Identity | None:
    """An automatic backup has none."""
    try:
        return signing_key(unpacked, found) if unpacked.key.exists() else None
    except KeyTrouble as error:
        raise archive.NotABackup from error


def _further(folder: Folder, coming: Standing) -> Standing | None:
    """The save's standing, if it is ahead of `coming`."""
    ours = standing_at(folder.save) or noted(folder)
    return ours if ours and ours.is_ahead_of(coming) else None


def _is_the_key_file(folder: Folder, identity: Identity) -> bool:
    with suppress(SaveError):
        return Identity.read(folder.key).did == identity.did
    return False
