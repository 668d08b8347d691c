import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from app.play.autoplay import autoplay
from app.play.game import Game
from app.play.saves.backup import back_up
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.ui.base.routes import Place
from app.ui.saves.bug_report import report_unexpected_errors
from tests.harm import sql


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("rpg"))
    return open_window(game)


@pytest.fixture
def file(tmp_path, monkeypatch):
    """What the player picks in any file dialog."""
    file = tmp_path / "me.gamrsave"
    for dialog in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(file), ""))
    return file


def test_back_up_with_a_passphrase_and_restore(ui, game, file):
    ui.go(Place.OPTIONS)
    ui.click("Back up")
    ui.type("sesame")
    ui.press("Tab")
    ui.type("sesame")
    ui.press("Return")
    ui.wait_for("Saved as")
    game.reset()
    ui.go(Place.OPTIONS)
    ui.click("Restore")
    ui.click("Restore")
    ui.wait_for("locked with a passphrase")
    ui.type("sesame")
    ui.press("Return")
    ui.wait_for("is restored")
    assert (game.player.active, ui.place) == ("undertale", Place.SHELF)


def test_a_missing_key_offers_a_new_one(open_window, game):
    game.emit(Start("rpg"))
    game.folder.key.unlink()
    with closing(Game(game.folder)) as keyless:
        ui = open_window(keyless)
        ui.press("Return", "Return")
        ui.click("Carry on with a new key")
        ui.press("Return")
        assert ui.place is Place.BATTLE
        ui.close()
    assert verify_save(game.folder).rekeys == (2,)


def test_verify_offers_to_repair(ui, game):
    with closing(sqlite3.connect(game.folder.save)) as database, database:
        database.execute("UPDATE library SET level = 50")
    ui.go(Place.IDENTITY)
    ui.click("Verify")
    ui.wait_for("The log holds")
    ui.click("Repair it")
    ui.wait_for("nothing lost")
    assert game.save.fighter("undertale").level == 3


def test_a_bug_is_logged_and_the_player_told_where(ui, game, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_unexpected_errors(ui.hub, game.folder)
    sys.excepthook(ZeroDivisionError, ZeroDivisionError("oops"), None)
    assert str(game.folder.errors) in ui.front.accessibleName()
    assert "ZeroDivisionError: oops" in game.folder.errors.read_text()


def test_the_window_makes_the_daily_backup(ui, game, qtbot):
    ui.hub.keep_backing_up(0)
    qtbot.waitUntil(lambda: any(game.folder.backups.glob("*-daily.sqlite3")), timeout=60_000)


def test_restoring_over_a_further_save_asks_and_enter_cancels(ui, game, file):
    back_up(game.folder, file)
    list(autoplay(game, 2))
    for answer, hunts in ((lambda: ui.press("Return"), 2), (lambda: ui.click("Restore anyway"), 0)):
        ui.go(Place.OPTIONS)
        ui.click("Restore")
        ui.click("Restore")
        ui.wait_for("Your save is further ahead")
        assert f"Gold {game.player.gold}. The backup: " in ui.front.accessibleName()
        answer()
        ui.wait_for("Backups" if hunts else "is restored")
        assert game.player.hunts == hunts


def test_backing_up_over_a_further_file_asks(ui, game, file):
    back_up(game.folder, file)
    good = file.read_bytes()
    game.reset()
    ui.go(Place.OPTIONS)
    ui.click("Back up")
    ui.press("Return")
    ui.wait_for("Replace that backup?")
    assert file.read_bytes() == good
    ui.click("Replace it")
    ui.wait_for("Saved as")
    assert file.read_bytes() != good


def test_a_backup_only_offers_a_repair_and_verify_then_shows_the_gap(ui, game, file):
    list(autoplay(game, 1))
    sql(game.folder, "DELETE FROM events WHERE seq = 0")
    before = game.folder.save.read_bytes()
    ui.go(Place.OPTIONS)
    ui.click("Back up")
    ui.press("Return")
    ui.wait_for("needs attention")
    assert (game.folder.save.read_bytes(), file.exists()) == (before, False)
    ui.click("Repair it")
    ui.wait_for("You keep everything")
    ui.go(Place.RECORD)
    ui.go(Place.IDENTITY)
    ui.click("Verify")
    ui.wait_for("could not be checked")
    assert "goes on from this checkpoint" in ui.words()


def test_a_damaged_row_that_a_screen_meets_is_rebuilt(open_window, game):
    game.emit(Start("rpg"))
    sql(game.folder, "UPDATE levels SET battles = 9")
    with closing(Game(game.folder)) as fresh:
        ui = open_window(fresh)
        ui.go(Place.RECORD)
        ui.wait_for("nothing lost")
        ui.go(Place.RECORD)
        assert (ui.place, ui.window.overlays) == (Place.RECORD, [])
        ui.close()


@pytest.mark.parametrize("way", ["repair", "restore"])
def test_a_file_that_sqlite_cannot_open_is_replaced_under_the_window(ui, game, file, way):
    back_up(game.folder, file)
    ui.go(Place.IDENTITY if way == "repair" else Place.OPTIONS)
    with game.folder.save.open("r+b") as save:
        save.write(bytes(4096))
    for name in ["Verify"] if way == "repair" else ["Restore", "Restore"]:
        ui.click(name)
    ui.wait_for("nothing lost" if way == "repair" else "is restored")
    ui.click("Close")
    ui.press("Return", "Return")
    assert (ui.place, verify_save(game.folder).fault) == (Place.BATTLE, None)
