"""Brings a save's schema up to date. Alembic is slow to import, so load this only when needed."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from app.store import checksums, schema
from app.store.database import Database, damaged

SCRIPTS = Path(__file__).with_name("migrations")


def upgrade(database: Database) -> None:
    """Runs inside the caller's transaction, so a failed migration leaves nothing behind."""
    connection = database.connection
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    try:
        with checksums.renewed(database):
            command.upgrade(config, "head")
    except (CommandError, AssertionError, TypeError) as error:  # its record of revisions is garbled
        raise damaged(database.path) from error
    schema.stamp(database)
