"""Backing a player up to one file."""

import tempfile
from contextlib import closing
from pathlib import Path

from app import files
from app.core.errors import BadInput, DamagedSave, Unwritable
from app.ledger import chain
from app.play.saves.keys import key_for
from app.play.saves.standing import Setback, Standing, standing_at
from app.play.saves.verify import vouch
from app.store import archive, checksums
from app.store.database import Database, damaged
from app.store.folder import Folder
from app.store.open_save import examining, require_save, version_of
from app.store.replacement import workshop
from app.verify.log import Progress


def back_up(
    folder: Folder,
    path: Path,
    passphrase: str = "",
    progress: Progress | None = None,
    *,
    replace: bool = False,
) -> None:
    """Only reads the save, and refuses a damaged one.

    Without `replace`, raises `Setback` if `path` holds a backup that is further ahead, or may be.
    """
    if path.resolve() in (folder.save.resolve(), folder.key.resolve()):
        raise BadInput("That is the save itself: pick another name for the backup.")
    require_save(folder)

    def write(beside: Folder) -> None:
        with workshop(beside) as spare:
            standing, did = _checked_copy(folder, spare, progress)
            key = key_for(folder, did).jwk()
            if not replace:
                _spare_a_better_backup(path, passphrase, standing, beside)
            with files.writing(path), files.staged(path) as temporary:
                archive.pack(spare.save, key, passphrase, temporary, progress)

    try:
        write(folder)
    except Unwritable:  # a full or read-only disk is just when a backup is wanted
        write(Folder(Path(tempfile.gettempdir())))


def _checked_copy(folder: Folder, spare: Folder, progress: Progress | None) -> tuple[Standing, str]:
    """Returns how far it has got, and who signs it."""
    with closing(Database(folder.save)) as database:
        version_of(database)
        database.copy_to(spare.save)
    try:
        with examining(spare.save) as save:
            if not checksums.exist(save.database):
                vouch(save, progress)
            else:
                checksums.check(save.database)
        with closing(Database(spare.save)) as copy:
            copy.shrink()
        standing, last = standing_at(spare.save), save.head.last or ""
        if not standing or standing.events != save.head.length:
            raise damaged(spare.save)
        return standing, chain.open_event(last).iss
    except (DamagedSave, BadInput) as error:
        raise damaged(folder.save) from error


def _spare_a_better_backup(path: Path, passphrase: str, ours: Standing, beside: Folder) -> None:
    with files.writing(path):
        if not path.is_file():
            return
    with workshop(beside) as spare:
        try:
            archive.unpack(path, passphrase, spare)
        except archive.NotABackup:
            return
        except BadInput as error:
            raise Setback(
                "{path} may be further ahead than your save ({behind}), so it was left as it is: "
                "pick another name, or add --replace. {why}",
                ahead=None,
                behind=ours,
                path=path,
                why=error,
            ) from error
        theirs = standing_at(spare.save)
    if theirs and theirs.is_ahead_of(ours):
        raise Setback(
            "{path} is further ahead ({ahead}) than your save ({behind}), so it was left as it "
            "is: pick another name, or add --replace.",
            ahead=theirs,
            behind=ours,
            path=path,
        )
