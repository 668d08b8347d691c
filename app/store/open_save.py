"""Making a new save, and opening one without ever harming it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from app import files
from app.core.errors import DamagedSave, SaveError, Unwritable
from app.store import checksums, schema
from app.store.database import Database, copy_save, damaged, explain
from app.store.folder import Folder
from app.store.save import Save

Vouch = Callable[[Save], None]  # raises unless the rows are what the log gives
_QUICK_TO_UPGRADE = 2**21  # bytes: about 2,000 events


@contextmanager
def creating(folder: Folder) -> Iterator[Save]:
    """An empty save to write the first event to. It takes its real name only when whole."""
    try:
        folder.path.mkdir(parents=True, exist_ok=True)
        with (
            files.staged(folder.save, overwrite=False) as temporary,
            closing(Database(temporary)) as database,
            database.transaction(write=True),
        ):
            schema.create(database)
            yield Save(database)
    except OSError as error:
        raise explain(folder.save, error) from error


def require_save(folder: Folder) -> None:
    if not folder.save.exists():
        raise DamagedSave(
            "The save {path} is missing: “gamr repair” brings it back from its backups.",
            path=folder.save,
        )


def is_slow_to_open(folder: Folder) -> bool:
    """Whether it is an older save, with a log so long that its upgrade should show progress."""
    with suppress(OSError, SaveError):
        if folder.save.stat().st_size > _QUICK_TO_UPGRADE:
            with closing(Database(folder.save)) as database:
                return version_of(database) < schema.VERSION
    return False


def open_save(folder: Folder, now: datetime, vouch: Vouch) -> Save:
    """For play. An older save is upgraded, and gets its first checksums once `vouch` passes it."""
    require_save(folder)
    with ExitStack() as opened:
        database = opened.enter_context(closing(Database(folder.save)))
        version = version_of(database)
        database.make_durable()
        if version < schema.VERSION and (stand_in := _upgrade(database, folder, now, vouch)):
            return Save(stand_in)
        save = Save(database)
        opened.pop_all()
        return save


@contextmanager
def examining(path: Path) -> Iterator[Save]:
    """For reading only. An older save is upgraded in memory, and its file stays as it is."""
    with closing(Database(path)) as database:
        if version_of(database) == schema.VERSION:
            yield Save(database)
        else:
            with closing(upgraded_copy(database)) as copy:
                yield Save(copy)


def upgraded_copy(database: Database) -> Database:
    """In memory."""
    from app.store.migrate import upgrade

    with ExitStack() as on_failure:
        copy = on_failure.enter_context(closing(database.in_memory()))
        with copy.transaction(write=True):
            upgrade(copy)
        on_failure.pop_all()
    return copy


def _upgrade(database: Database, folder: Folder, now: datetime, vouch: Vouch) -> Database | None:
    """If the file cannot be written, returns an upgraded copy to read in its place."""
    from app.store.migrate import upgrade

    first_sums = {}
    if not checksums.exist(database):
        # On a copy, so that no other process waits for the replay.
        with closing(upgraded_copy(database)) as copy:
            vouch(Save(copy))
            first_sums = checksums.measure(copy)
    backup = folder.new_backup("before-upgrade", now)
    try:
        with database.transaction(write=True):
            if version_of(database) < schema.VERSION:  # or another process got there first
                copy_save(folder.save, backup)
                upgrade(database)
                checksums.write(database, first_sums)
    except Unwritable as error:
        with suppress(OSError):  # each try would leave another
            backup.unlink()
        stand_in = upgraded_copy(database)
        with stand_in.transaction(write=True):
            checksums.write(stand_in, first_sums)
        stand_in.refusal = error
        return stand_in
    return None


def version_of(database: Database) -> int:
    """The schema's. Raises for a file that is no save, is cut short, or is a later version's."""
    with database.transaction():
        version = database.pragma("user_version")
        ours = database.pragma("application_id") == schema.APPLICATION_ID
        # SQLite notices missing pages, but reads a cut last page as if it ended in zeros.
        page = database.pragma("page_size")
        whole = isinstance(page, int) and database.path.stat().st_size % page == 0
    if not (ours and isinstance(version, int) and version >= 1):
        raise damaged(database.path)
    if version > schema.VERSION and has_flipped_version(database):
        raise SaveError(
            "The save {path} says that it is from a newer version of Gamr and has been left "
            "untouched: update Gamr to open it or, if it has met no newer one, run “gamr repair”.",
            path=database.path,
        )
    if version > schema.VERSION:
        raise SaveError(
            "The save {path} is from a newer version of Gamr and has been left untouched: "
            "update Gamr to open it.",
            path=database.path,
        )
    if not whole:
        raise damaged(database.path)
    return version


def has_flipped_version(database: Database) -> bool:
    """Whether the header's version is one bit away from the one that the migrations recorded."""
    with suppress(DamagedSave):
        version = database.pragma("user_version")
        recorded = database.read("SELECT CAST(version_num AS INTEGER) FROM alembic_version")
        return isinstance(version, int) and any(
            each in range(1, schema.VERSION + 1) and (version ^ each).bit_count() == 1
            for (each,) in recorded
        )
    return False
