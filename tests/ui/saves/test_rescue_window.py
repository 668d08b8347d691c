import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from app.play.autoplay import autoplay
from app.play.saves.backup import back_up
from app.poc.collection.library import Start
from app.store import open_save
from app.store.daily_backups import back_up_daily
from app.ui.input.pad_control import PadControl
from app.ui.saves.rescue_window import RescueWindow
from app.ui.shell import launch
from tests.harm import sql
from tests.ui.driver import Driver
from tests.ui.input.virtual_pad import VirtualPad


class RescueDriver(Driver):
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def page(self):
        return self.window


@pytest.fixture
def launching(qtbot, dressed, folder, monkeypatch):
    """Opens the game as a launch does, with `act` at the controls of any rescue window."""
    opened, wait = [], RescueWindow.wait

    def run(act):
        def operated(window):
            act(RescueDriver(qtbot, window))
            return window.told if window.isHidden() else wait(window)

        monkeypatch.setattr(RescueWindow, "wait", operated)
        opened.append(launch._open_with_help(folder))
        return opened[-1]

    yield run
    for window in filter(None, opened):
        window.close()
        window.hub.game.close()
        window.deleteLater()


@pytest.fixture
def lost(game, folder, clock, tmp_path):
    """The file is gone. Its daily is from the start, and `me.gamrsave` from the end."""
    game.emit(Start("fps"))
    back_up_daily(folder, clock())
    list(autoplay(game, 3))
    back_up(folder, tmp_path / "me.gamrsave")
    player = game.player
    game.close()
    folder.save.unlink()
    return player


def test_damage_that_costs_nothing_is_mended_without_a_question(game, folder, launching):
    game.emit(Start("fps"))
    sql(folder, "UPDATE player SET gold = 1")
    window = launching(lambda ui: None)
    assert window.hub.game.player == game.player
    assert "nothing lost" in window.overlays[-1].accessibleName()


def test_going_back_shows_both_states_and_enter_never_does_it(lost, folder, launching):
    def act(ui):
        ui.wait_for("Go back to an older save?")
        assert f"Games {lost.owned}, Best level {lost.best_level}" in ui.front.accessibleName()
        assert "Games 1, Best level 3" in ui.front.accessibleName()
        ui.press("Return")
        assert not folder.save.exists()
        ui.click("Repair it")
        ui.wait_for("Go back to an older save?")
        ui.click("Use the older save")

    assert launching(act).hub.game.player.events == 2


def test_a_gamepad_can_answer(lost, launching):
    def act(ui):
        ui.activate().wait_for("Go back to an older save?")
        pad = VirtualPad(ui, ui.window.findChild(PadControl)).plug_in()
        pad.press("Left")
        assert ui.control("Use the older save").hasFocus()
        pad.press("A")

    assert launching(act).hub.game.player.events == 2


def test_a_backup_can_be_restored_instead(lost, launching, tmp_path, monkeypatch):
    def act(ui):
        ui.wait_for("Go back to an older save?")
        ui.click("Restore…")
        ui.click("Restore")

    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (tmp_path / "me.gamrsave", ""))
    assert launching(act).hub.game.player == lost


def test_quitting_changes_nothing(lost, folder, launching):
    def act(ui):
        ui.wait_for("Go back to an older save?")
        ui.click("Cancel")
        ui.click("Quit")

    assert launching(act) is None
    assert not folder.save.exists()


def test_a_long_save_of_release_1_is_upgraded_behind_a_progress_bar(folder, launching, monkeypatch):
    folder.path.mkdir()
    for file in (folder.save, folder.key):
        shutil.copyfile(Path(__file__).parents[2] / "formats/1" / file.name, file)
    monkeypatch.setattr(open_save, "_QUICK_TO_UPGRADE", 0)
    seen = []
    window = launching(lambda ui: seen.append(ui.front.accessibleName()))
    assert (seen, window.hub.game.player.gold) == (["Updating your save"], 1949)
