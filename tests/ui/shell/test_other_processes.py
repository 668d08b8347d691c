"""The window, while commands and sync tools work on its save."""

import shutil
import threading
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from app import files
from app.play.autoplay import autoplay
from app.play.game import Game
from app.play.links.create import challenge_link
from app.play.saves.backup import back_up
from app.play.saves.repair import repair
from app.poc.collection.library import Start
from app.poc.modes.hunt.commands import Hunt
from app.store.folder import Folder
from app.ui.base.routes import Place
from tests.harm import renames_open_file


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("fps"))
    return open_window(game)


def play_in(folder, hunts=2):
    with closing(Game(folder)) as other:
        list(autoplay(other, hunts))
        return f"{other.player.gold:,}"


def wait_for_gold(ui, gold):
    ui.qtbot.waitUntil(lambda: ui.window.bar.gold.text() == gold, timeout=60_000)
    ui.settle()


@renames_open_file
def test_it_follows_each_file_that_a_sync_tool_renames_in(ui, folder, tmp_path):
    laptop = Folder(shutil.copytree(folder.path, tmp_path / "laptop"))
    older = shutil.copy(folder.save, tmp_path / "older")
    for _ in range(2):
        gold = play_in(laptop)
        files.copy(laptop.save, folder.save)
        wait_for_gold(ui, gold)
    files.copy(older, folder.save)
    ui.wait_for("Your save was replaced")
    ui.click("Keep this one")
    ui.press("Return", "Return")
    assert (ui.place, ui.game.player.hunts) == (Place.BATTLE, 1)


@renames_open_file
def test_a_save_that_an_older_one_replaced_can_be_brought_back(ui, folder, tmp_path):
    older = shutil.copy(folder.save, tmp_path / "older")
    wait_for_gold(ui, gold := play_in(folder))
    files.copy(older, folder.save)
    ui.wait_for("Your save was replaced")
    assert f"Gold {gold}. You have now" in ui.front.accessibleName()
    ui.click("Bring mine back")
    ui.wait_for("is restored")
    assert (ui.window.bar.gold.text(), ui.game.player.hunts) == (gold, 2)


def test_it_follows_a_repair(ui, folder, clock):
    with folder.save.open("r+b") as file:
        file.write(bytes(4096))
    repair(folder, clock())
    wait_for_gold(ui, play_in(folder))
    ui.press("Return", "Return")
    assert (ui.place, ui.game.player.hunts) == (Place.BATTLE, 3)


def test_a_command_does_not_cancel_a_backup(ui, folder, tmp_path, monkeypatch):
    def held_up(*arguments, **named):
        go_on.wait(60)
        back_up(*arguments, **named)

    go_on, file = threading.Event(), tmp_path / "me.gamrsave"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(file), ""))
    monkeypatch.setattr("app.ui.saves.backup_dialogs.back_up", held_up)
    ui.go(Place.OPTIONS)
    ui.click("Back up")
    ui.press("Return")
    wait_for_gold(ui, play_in(folder))
    go_on.set()
    assert ui.front.accessibleName() == "Backing up"
    ui.wait_for("Saved as")
    assert file.exists()


def test_a_screen_that_is_out_of_date_waits_for_its_dialog(ui, game, folder, tmp_path):
    game.emit(Hunt())
    ui.go(Place.BATTLE)
    (file := tmp_path / "me.gamrsave").touch()
    ui.window.receive(str(file))
    wait_for_gold(ui, play_in(folder))
    assert (ui.place, ui.front.accessibleName()[:7]) == (Place.BATTLE, "Restore")
    ui.click("Cancel")
    assert ui.place is Place.HUNT


def test_a_link_from_another_launch_waits_for_a_dialog(ui, friend):
    sender = friend("b", "rpg")
    ui.go(Place.LIBRARY)
    ui.click("Reset")
    ui.window.receive_when_free(challenge_link(sender, sender.player.active))
    ui.settle()
    assert ui.place is Place.LIBRARY
    ui.click("Cancel")
    assert ui.place is Place.CHALLENGE
