"""Backing a player up to one file, and restoring them from it."""

import tempfile
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from app import files
from app.core.errors import BadInput, DamagedSave, KeyTrouble, SaveError
from app.ledger.identity import Identity
from app.play.game import Game
from app.play.saves.repair import is_whole, put_in_place, workshop
from app.play.saves.verify import verify_save
from app.store import archive
from app.store.database import damaged
from app.store.folder import Folder
from app.verify.log import Progress


def back_up(game: Game, path: Path, passphrase: str = "", progress: Progress | None = None) -> None:
    """Verifies the copy as `restore` will, so damage comes to light while it can be mended."""
    folder = game.folder
    if path.resolve() in (folder.save.resolve(), folder.key.resolve()):
        raise BadInput("That is the save itself: pick another name for the backup.")
    try:
        save, key = _verified_copy(game, folder, progress)
    except (DamagedSave, KeyTrouble):
        raise
    except SaveError:  # a full or read-only disk is just when a backup is wanted
        save, key = _verified_copy(game, Folder(Path(tempfile.gettempdir())), progress)
    data = archive.pack(save, key, passphrase)
    with files.writing(path):
        files.write(path, data)


def _verified_copy(game: Game, beside: Folder, progress: Progress | None) -> tuple[bytes, bytes]:
    with workshop(beside) as spare:
        game.identity.write(spare.key)
        game.save.database.copy_to(spare.save)
        with suppress(DamagedSave):
            if is_whole(spare.save) and not verify_save(spare, progress).fault:
                return spare.save.read_bytes(), spare.key.read_bytes()
    raise damaged(game.folder.save)


def restore(
    folder: Folder, path: Path, passphrase: str, now: datetime, progress: Progress | None = None
) -> Path | None:
    """Nothing is touched until the backup has verified. Returns where the old save is kept."""
    with files.reading(path):
        save, key = archive.unpack(path.read_bytes(), passphrase)
    with workshop(folder) as spare:
        files.write(spare.save, save)
        try:
            if not is_whole(spare.save):
                raise damaged(spare.save)
            if fault := verify_save(spare, progress).fault:
                raise BadInput(
                    "That backup does not verify, so nothing was changed. {why}", why=fault
                )
            if key is not None:
                files.write(spare.key, key)
                with closing(Game(spare)) as restored:
                    identity = restored.identity
        except (DamagedSave, KeyTrouble) as error:
            raise BadInput("That is not a Gamr backup, or it is damaged.") from error
        if key is None:
            return put_in_place(folder, spare.save, "before-restore", now)
        keep_key(folder, identity, now)
        # The game looks for its key in the backups too, so it has one wherever this is cut short.
        folder.backups.mkdir(exist_ok=True)
        identity.write(waiting := folder.new_backup("restoring", now, ".key"))
        kept = put_in_place(folder, spare.save, "before-restore", now)
        files.move(waiting, folder.key)
    return kept


def keep_key(folder: Folder, coming: Identity, now: datetime) -> None:
    """A key that is about to be replaced goes to the backups, beside the save that it signs."""
    with suppress(FileNotFoundError):
        old = folder.key.read_bytes()
        with suppress(KeyTrouble):
            if Identity.read(folder.key).did == coming.did:
                return
        folder.backups.mkdir(exist_ok=True)
        files.write(folder.new_backup("before-restore", now, ".key"), old)
