"""A game that is open while its file is mended, replaced or removed."""

import shutil
from contextlib import closing

import pytest

from app import files
from app.play.autoplay import autoplay
from app.play.game import Game
from app.play.saves.repair import build, repair
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.poc.modes.hunt.commands import Hunt
from app.store import left_backups
from app.store.folder import Folder
from tests.harm import holdings, renames_open_file, sql, verified_holdings


@pytest.fixture
def elsewhere(game, folder, tmp_path, clock):
    """The same player on another computer."""
    game.emit(Start("fps"))
    with closing(Game(Folder(shutil.copytree(folder.path, tmp_path / "laptop")), clock)) as other:
        yield other


@pytest.mark.parametrize(
    "sync", [pytest.param(files.copy, marks=renames_open_file), shutil.copyfile]
)
def test_the_next_action_follows_on_from_the_new_file(game, folder, elsewhere, sync):
    list(autoplay(elsewhere, 2))
    sync(elsewhere.folder.save, folder.save)
    game.emit(Hunt())
    assert (game.player.hunts, game.displaced, verify_save(folder).fault) == (3, None, None)


@renames_open_file
@pytest.mark.parametrize("their_hunts", [0, 12], ids=["older", "forked and further"])
def test_play_that_another_file_displaces_is_kept(game, folder, elsewhere, tmp_path, their_hunts):
    game.emit(Hunt())
    list(autoplay(elsewhere, their_hunts))
    had = holdings(game)
    files.copy(elsewhere.folder.save, folder.save)
    assert game.catch_up() and game.player.hunts == their_hunts
    assert game.displaced.kept not in left_backups.current(folder)
    shutil.copy(game.displaced.kept, Folder(tmp_path).save)
    assert verified_holdings(Folder(tmp_path)) == had


@renames_open_file
def test_a_file_that_is_deleted_in_play_comes_back_whole(game, folder, elsewhere):
    list(autoplay(game, 2))
    game.repair_on_damage((told := []).append)
    folder.save.unlink()
    game.emit(Hunt())
    assert (verified_holdings(folder)[1], "was missing" in str(told[0])) == (3, True)


def test_where_an_open_file_cannot_be_replaced_it_is_written_over(
    game, folder, elsewhere, clock, monkeypatch
):
    def as_on_windows(*_):
        raise PermissionError

    with folder.save.open("r+b") as file:
        file.write(bytes(4096))
    monkeypatch.setattr(files, "move", as_on_windows)
    repair(folder, clock())
    game.emit(Hunt())
    assert verified_holdings(folder)[1] == 1


def test_an_action_taken_during_a_repair_is_not_lost(game, folder, elsewhere, clock, monkeypatch):
    def slow_build(*arguments):
        if not game.player.hunts:
            game.emit(Hunt())
        return build(*arguments)

    sql(folder, "UPDATE levels SET battles = 9")
    monkeypatch.setattr("app.play.saves.repair.build", slow_build)
    repair(folder, clock())
    assert verified_holdings(folder)[1] == 1
