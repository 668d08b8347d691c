from contextlib import closing

import pytest

from app.core.errors import DamagedSave
from app.play.autoplay import autoplay
from app.play.game import Game
from app.poc.collection.library import Start, Use
from app.poc.model.tables import LIBRARY, MET, Met, Table
from app.poc.modes.hunt.commands import Hunt
from app.store import checksums, migrate, rows, schema
from tests.harm import sql


@pytest.fixture
def saved(game, folder):
    game.emit(Start("fps"))
    game.close()
    return folder


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE library SET level = level + 1",
        "UPDATE library SET card = json_set(card, '$.base.atk', 99)",
        "UPDATE player SET gold = 0",
        "DELETE FROM tallies",
        "DELETE FROM checksums WHERE name = 'library'",
        "DELETE FROM checksums WHERE name = 'events'",
        "DELETE FROM events WHERE seq = 1",
    ],
)
def test_nothing_is_signed_from_damage(saved, damage):
    sql(saved, damage)
    before = saved.save.read_bytes()
    with closing(Game(saved)) as game, pytest.raises(DamagedSave):
        game.emit(Hunt())
    assert saved.save.read_bytes() == before


def test_a_row_that_play_never_wrote_is_damage_too(saved):
    sql(saved, "INSERT INTO met VALUES ('portal', 1)")
    with closing(Game(saved)) as game:
        assert game.save.get(MET, "rogue") is None
        with pytest.raises(DamagedSave):
            game.save.get(MET, "portal")
        with pytest.raises(DamagedSave):
            game.save.rows(MET)


def test_an_action_reads_and_writes_as_much_in_a_long_save_as_in_a_new_one(game, folder):
    def steps():
        with closing(Game(folder)) as fresh:
            counted = []
            fresh.save.database._sqlite.set_progress_handler(lambda: counted.append(1), 1)
            fresh.emit(Use(fresh.player.active))
            return len(counted)

    game.emit(Start("fps"))
    at_first = steps()
    list(autoplay(game, 20))
    assert steps() < 1.1 * at_first


class Later(Met, frozen=True, omit_defaults=True):
    shiny: bool = False


def test_they_outlive_a_migration_which_mends_nothing(game, folder, monkeypatch):
    def upgrade(config, _):
        execute = config.attributes["connection"].exec_driver_sql
        execute("ALTER TABLE met ADD COLUMN shiny BOOLEAN NOT NULL DEFAULT 0")
        execute("CREATE TABLE later (id TEXT PRIMARY KEY, value INTEGER)")
        execute("INSERT INTO later VALUES ('seeded', 1)")

    game.emit(Start("fps"))
    game.close()
    sql(folder, "UPDATE library SET level = 50")
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    monkeypatch.setattr(migrate.command, "upgrade", upgrade)
    with closing(Game(folder)) as upgraded:
        database, later = upgraded.save.database, Table(MET.name, Later)
        assert rows.read(database, later) == {"overwatch": Later(1)}
        stored = checksums.read(database, MET.name)["overwatch"]
        assert rows.checksum(later, "overwatch", Later(1)) == stored
        assert checksums.broken(database) == {(LIBRARY.name, "overwatch")}
