"""Finding the key that signs a save. No key is ever destroyed: it moves to the backups."""

from contextlib import suppress
from datetime import datetime

from app import files
from app.core.errors import KeyTrouble, SaveError
from app.ledger.identity import Identity
from app.store.folder import Folder


def key_for(folder: Folder, did: str) -> Identity:
    """The key file or, after an older save was restored, the key that was set aside with it."""
    try:
        if (identity := Identity.read(folder.key)).did == did:
            return identity
        trouble: SaveError = KeyTrouble(
            "The key file {path} belongs to another save: put back the right one, "
            "or run “gamr rekey” to carry on under a new key.",
            path=folder.key,
        )
    except SaveError as error:
        trouble = error
    for path in folder.backups.glob("*.key"):
        with suppress(SaveError):
            if (identity := Identity.read(path)).did == did:
                return identity
    raise trouble


def is_lost(folder: Folder, did: str) -> bool:
    """A key file that cannot be read may be the right one, so that raises instead."""
    try:
        key_for(folder, did)
    except KeyTrouble:
        return True
    return False


def mint_key(folder: Folder, now: datetime) -> Identity:
    set_key_aside(folder, "replaced", now)
    Identity.mint().write(folder.key)
    return Identity.read(folder.key)


def set_key_aside(folder: Folder, reason: str, now: datetime) -> None:
    if folder.key.exists():
        folder.backups.mkdir(exist_ok=True)
        files.move(folder.key, folder.new_backup(reason, now, ".key"))
