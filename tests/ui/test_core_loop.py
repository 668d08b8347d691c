import shutil
from contextlib import closing

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from app.play.autoplay import autoplay
from app.play.game import Game
from app.poc.classic.commands import Move
from app.poc.collection.library import Start, best_by_genre
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.commands import Hunt
from app.store.folder import Folder
from app.ui.base.routes import Place
from tests.support import fight_on


def test_a_first_hour_by_mouse(ui, game):
    assert ui.place is Place.STARTER
    ui.click("Portal")
    assert "Double damage to FPS and Strategy" in ui.words()
    ui.click("Begin with Portal")
    ui.click(ui.front)
    seen_level_up = False
    while not (game.player.owned > 1 and seen_level_up):
        ui.click("Hunt")
        while game.player.encounter:
            ui.click("2:")
        seen_level_up |= "reaches level 4" in ui.front.accessibleName()
        ui.click("Catch" if game.player.offer else "Back to the tracks")
        if ui.window.overlays:
            assert "joins your library" in ui.front.accessibleName()
            ui.click(ui.front)
        assert ui.place is Place.HUNT
        assert game.player.hunts < 20
    assert game.save.fighter("portal").level >= 4
    assert len(ui.page.hand.fighters) == game.player.owned


def test_a_first_hour_by_keyboard_alone(ui, game):
    ui.press("Right", "Return", "Return")
    assert game.player.active == "undertale"
    while game.player.owned < 2 or game.save.fighter("undertale").level < 4:
        ui.press("Return")
        assert ui.place is Place.BATTLE
        while game.player.encounter:
            ui.press("3")
        while ui.window.overlays:
            ui.press("Return")
        assert game.player.hunts < 20
    first = ui.page.hand.fighters[0].card.id
    ui.press("Left", "Home", "Space")
    assert game.player.active == first
    ui.press("Escape")
    assert ui.place is Place.SHELF


def test_a_restart_mid_battle_resumes_with_the_same_hp_and_rolls(open_window, game, tmp_path):
    game.emit(Start("fps"))
    ui = open_window(game)
    ui.press("Return", "Return", "1")
    before = game.player.encounter.battle
    ui.close()
    shutil.copytree(game.folder.path, tmp_path / "restarted")
    unbroken = game.emit(Move(2)).facts

    with closing(Game(Folder(tmp_path / "restarted"))) as restarted:
        ui = open_window(restarted, speed="relaxed")
        plates = ui.page.arena.plates
        assert ui.place is Place.BATTLE
        assert not ui.page.timeline.running
        assert (plates["you"].hp, plates["foe"].hp) == (before.your_hp, before.foe_hp)
        assert "uses Hip Fire" in ui.page.log.toPlainText()
        ui.press("2")
        assert list(restarted.history())[-1].facts == unbroken
        ui.close()


def test_a_key_skips_an_animation_and_does_nothing_else(open_window, game):
    game.emit(Start("fps"))
    game.emit(Hunt())
    ui = open_window(game, speed="relaxed")
    ui.page.timeline._timer.setInterval(3_600_000)  # so a slow machine cannot finish it first
    ui.press("1")
    assert ui.page.timeline.running
    ui.press("1")
    assert not ui.page.timeline.running
    assert game.player.encounter.battle.moves == (1,)
    assert ui.page.arena.plates["foe"].hp == game.player.encounter.battle.foe_hp


def test_one_key_plays_a_battle_out_as_ordinary_moves(open_window, game, friend):
    twin = friend("tests")
    for each in (game, twin):
        each.emit(Start("fps"))
        each.emit(Hunt())
    fight_on(twin)
    ui = open_window(game)
    ui.press("P")
    assert game.player == twin.player
    assert [each.command for each in game.history()] == [each.command for each in twin.history()]
    assert len(ui.window.overlays) == 1


def test_a_catch_left_waiting_is_offered_again_and_can_be_skipped(open_window, game):
    game.emit(Start("fps"))
    while not game.player.offer:
        game.emit(Hunt())
        fight_on(game)
    ui = open_window(game)
    assert game.player.offer.card.name in ui.words()
    ui.press("S")
    assert (ui.place, game.player.offer, game.player.owned) == (Place.HUNT, None, 1)


def test_fleeing_returns_to_the_tracks(open_window, game):
    game.emit(Start("fps"))
    game.emit(Hunt())
    ui = open_window(game)
    ui.press("F")
    assert (ui.place, game.player.encounter) == (Place.HUNT, None)


def test_the_hand_picks_sorts_and_is_dragged_into_my_order(open_window, game):
    game.emit(Start("fps"))
    list(autoplay(game, 8))
    ui = open_window(game)
    ui.go(Place.HUNT)
    hand = ui.page.hand
    spot = [hand.visualRect(hand.model().index(row)).center() for row in range(3)]
    row = 1 if hand.fighters[0].card.id == game.player.active else 0
    ui.click(hand, spot[row])
    assert game.player.active == hand.fighters[row].card.id

    ui.press("1")
    assert game.player.active == best_by_genre(game.save)["fps"].card.id

    ui.press("O")
    levels = [each.level for each in hand.fighters]
    assert levels == sorted(levels, reverse=True)

    dragged, active = hand.fighters[0].card.id, game.player.active
    QTest.mousePress(hand.viewport(), Qt.MouseButton.LeftButton, pos=spot[0])
    QTest.mouseMove(hand.viewport(), spot[2] + QPoint(2, 0))
    QTest.mouseRelease(hand.viewport(), Qt.MouseButton.LeftButton, pos=spot[2])
    assert ui.hub.options.hand_sort == "mine"
    assert ui.hub.options.my_order[2] == dragged
    assert game.player.active == active
    assert "your own order" in ui.words()


def test_the_window_follows_what_a_command_does_to_its_save(ui, game, qtbot):
    with closing(Game(game.folder)) as other:
        other.emit(Start("rpg"))
    qtbot.waitUntil(lambda: ui.place is Place.HUNT, timeout=30_000)
    assert list(game.save.rows(LIBRARY)) == ["undertale"]
