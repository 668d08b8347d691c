import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.store import schema
from app.store.database import Database
from app.store.migrate import upgrade


def test_the_migrations_give_the_schema_of_a_new_save(game, tmp_path):
    triggers = "SELECT sql FROM sqlite_master WHERE type = 'trigger' ORDER BY name"
    with closing(Database(tmp_path / "none", sqlite3.connect(":memory:"))) as migrated:
        with migrated.transaction(write=True):
            upgrade(migrated)
        assert migrated.read(triggers) == game.save.database.read(triggers)
        for database in (migrated, game.save.database):
            with database.transaction():
                context = MigrationContext.configure(database.connection)
                assert compare_metadata(context, schema.metadata()) == []
                assert context.get_current_revision() == str(schema.VERSION)


@pytest.mark.parametrize("reset", [False, True])
@pytest.mark.parametrize(
    "sql",
    ["UPDATE events SET token = 'x'", "DELETE FROM events", "REPLACE INTO events VALUES (0, 'x')"],
)
def test_the_log_is_append_only(game, folder, sql, reset):
    if reset:
        game.reset()
    with (
        closing(sqlite3.connect(folder.save)) as database,
        pytest.raises(sqlite3.IntegrityError, match="append-only"),
    ):
        database.execute(sql)


def test_the_save_is_one_durable_file(game):
    names = "journal_mode", "synchronous", "application_id", "user_version"
    found = [game.save.database.pragma(name) for name in names]
    assert found == ["delete", 3, int.from_bytes(b"GAMR"), schema.VERSION]
