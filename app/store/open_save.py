"""Making a new save, and opening one without ever harming it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime

from app import files
from app.core.errors import SaveError
from app.store import schema
from app.store.database import Database, damaged, explain
from app.store.folder import Folder
from app.store.save import Save


@contextmanager
def creating(folder: Folder) -> Iterator[Save]:
    """An empty save to write the first event to. It takes its real name only when whole."""
    from app.store.migrate import upgrade

    try:
        folder.path.mkdir(parents=True, exist_ok=True)
        with (
            files.staged(folder.save, overwrite=False) as temporary,
            closing(Database(temporary)) as database,
            database.transaction(write=True),
        ):
            upgrade(database.connection)
            yield Save(database)
    except OSError as error:
        raise explain(folder.save, error) from error


def open_save(folder: Folder, now: datetime) -> Save:
    database = Database(folder.save)
    try:
        version = _version(database)
        database.make_durable()
        if version < schema.VERSION:
            from app.store.migrate import upgrade

            with database.transaction(write=True):
                database.copy_to(folder.new_backup("before-upgrade", now))
                upgrade(database.connection)
        return Save(database)
    except BaseException:
        database.close()
        raise


def _version(database: Database) -> int:
    with database.transaction():
        version = database.pragma("user_version")
        ours = database.pragma("application_id") == schema.APPLICATION_ID
        # SQLite notices missing pages, but reads a cut last page as if it ended in zeros.
        page = database.pragma("page_size")
        whole = isinstance(page, int) and database.path.stat().st_size % page == 0
    if not (ours and whole) or not isinstance(version, int) or version < 1:
        raise damaged(database.path)
    if version > schema.VERSION:
        raise SaveError(
            "The save {path} is from a newer version of Gamr and has been left untouched: "
            "update Gamr to open it.",
            path=database.path,
        )
    return version
