import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from app.core.errors import SaveError
from app.play.game import Game
from app.poc.collection.library import Start
from app.store import migrate, schema
from app.store.database import uri_of


def run(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def contents(folder):
    return {path: path.read_bytes() for path in folder.path.rglob("*") if path.is_file()}


def foreign(path):
    path.unlink()
    for sql in ("PRAGMA journal_mode = WAL", "CREATE TABLE notes (a)", "PRAGMA user_version = 1"):
        run(path, sql)


def cut(end):
    return lambda path: path.write_bytes(path.read_bytes()[:end])


DAMAGED = "damaged.*untouched.*backups"
HARMS = {
    "garbage": (lambda path: path.write_bytes(b"not a save" * 500), DAMAGED),
    "empty": (cut(0), DAMAGED),
    "only a header": (cut(100), DAMAGED),
    "pages short": (cut(-8192), DAMAGED),
    "bytes short": (cut(-10), DAMAGED),
    "foreign": (foreign, DAMAGED),
    "no log": (lambda path: run(path, "DROP TABLE events"), DAMAGED),
    "newer": (lambda path: run(path, "PRAGMA user_version = 999"), "newer.*update Gamr"),
}


@pytest.fixture
def saved(game, folder):
    game.emit(Start("puzzle"))
    game.close()
    return folder


@pytest.mark.parametrize(("harm", "advice"), HARMS.values(), ids=HARMS)
def test_a_save_that_cannot_be_used_is_refused_and_untouched(saved, harm, advice):
    harm(saved.save)
    before = contents(saved)
    with pytest.raises(SaveError, match=advice) as refusal:
        Game(saved)
    assert str(saved.save) in str(refusal.value)
    assert contents(saved) == before


def test_a_file_in_the_folders_place_is_explained(folder):
    folder.path.write_text("mine")
    with pytest.raises(SaveError, match="cannot write"):
        Game(folder)
    assert folder.path.read_text() == "mine"


@pytest.mark.parametrize("fails", [False, True])
def test_an_upgrade_backs_up_first_and_is_all_or_nothing(saved, monkeypatch, fails):
    old, before, backups = schema.VERSION, saved.save.read_bytes(), []

    def upgrade(config, _):
        backups.extend(saved.path.glob("backups/*before-upgrade*"))
        execute = config.attributes["connection"].exec_driver_sql
        execute("CREATE TABLE later (id)")
        execute("UPDATE missing SET gold = 7" if fails else "UPDATE player SET gold = 7")

    monkeypatch.setattr(schema, "VERSION", old + 1)
    monkeypatch.setattr(migrate.command, "upgrade", upgrade)
    if fails:
        with pytest.raises(SaveError, match="untouched"):
            Game(saved)
        assert saved.save.read_bytes() == before
    else:
        with closing(Game(saved)) as game:
            assert game.player.gold == 7
        assert run(saved.save, "PRAGMA user_version") == [(old + 1,)]
    (backup,) = backups
    assert run(backup, "PRAGMA user_version") == [(old,)]
    assert run(backup, "SELECT active, gold = 7 FROM player") == [("portal", 0)]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\games\my save", "file:////nas/games/my%20save"),
        (r"C:\games\#1", "file:///C:/games/%231"),
    ],
)
def test_a_network_share_is_not_named_as_a_host(path, uri):
    assert uri_of(PureWindowsPath(path)) == uri
