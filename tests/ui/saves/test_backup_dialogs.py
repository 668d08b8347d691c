import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from app.play.game import Game
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.ui.base.routes import Place
from app.ui.saves.error_window import report_unexpected_errors


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("rpg"))
    return open_window(game)


def test_back_up_with_a_passphrase_and_restore(ui, game, tmp_path, monkeypatch):
    file = tmp_path / "me.gamrsave"
    for dialog in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(file), ""))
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
