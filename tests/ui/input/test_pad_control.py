import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from app.play.arcade.catalog import built_in
from app.play.autoplay import autoplay
from app.poc.collection.library import Start
from app.poc.modes.hunt.bot import hunting_command
from app.poc.modes.hunt.commands import Hunt
from app.ui.base.routes import Place
from app.ui.i18n.prompts import PROMPTS, Pad
from app.ui.kit.sheet import question
from tests.ui.input.journeys import in_first_fight, won_or_lost_a_fight


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("fps"))
    return open_window(game)


@pytest.fixture
def pad(pad_for, ui):
    return pad_for(ui)


def focus():
    return QApplication.focusWidget().accessibleName()


def begin(ui, pad, name):
    ui.go(Place.FOYER, built_in()[name])
    pad.press("A")
    return ui.page.board


def test_a_hunt_and_a_playthroughs_first_fight_by_gamepad_alone(open_window, pad_for, game):
    ui = open_window(game)
    pad = pad_for(ui)
    pad.press("Right", "A", "A", "A")
    assert (ui.place, game.save.active_fighter().card) == (Place.BATTLE, game.rules.starters[1])
    before = game.player.events
    pad.press("Left", "Left", "Left", "A")
    assert game.player.events == before + 1
    assert ui.page.moves[0].ringed
    pad.press("X")
    assert game.player.offer
    pad.press("A", "A", "RB")
    assert (ui.place, game.player.offer) == (Place.PLAYTHROUGH, None)
    pad.press("A", "Down", "A")
    assert in_first_fight(ui)
    for _ in range(200):
        if game.player.match:
            pad.press("A")
    assert won_or_lost_a_fight(ui)


def test_prompts_follow_the_device_that_was_touched_last(ui, pad):
    ui.go(Place.HUNT)
    assert (pad.legend, PROMPTS.shows("F")) == ({}, True)
    pad.press("Left")
    assert (pad.legend["Y"], PROMPTS.buttons["Enter"], PROMPTS.shows("F")) == ("Hunt", Pad.Y, False)
    assert ui.page.geometry().bottom() < pad.control.legend.y()
    pad.press("Y")
    assert (pad.legend["X"], PROMPTS.buttons["P"]) == ("Play it out", Pad.X)
    ui.press("Tab")
    assert (pad.legend, PROMPTS.shows("F")) == ({}, True)
    pad.press("Left")
    ui.click("Shelf")
    assert (ui.place, pad.legend) == (Place.SHELF, {})


def test_a_pad_can_come_and_go_and_is_looked_for_seldom(ui, pad):
    timer = pad.control.gamepads.timer
    assert timer.interval() == 50
    pad.press("Menu")
    assert (ui.place, timer.interval()) == (Place.OPTIONS, 16)
    pad.hold("Down")
    pad.pull_out()
    assert (pad.legend, timer.interval()) == ({}, 1000)
    pad.plug_in().press("B")
    assert ui.place is Place.SHELF


def test_presses_meant_for_another_program_do_nothing(ui, pad, monkeypatch):
    with monkeypatch.context() as patch:
        inactive = Qt.ApplicationState.ApplicationInactive
        patch.setattr("PySide6.QtGui.QGuiApplication.applicationState", lambda: inactive)
        pad.press("Menu")
        assert pad.control.gamepads.timer.interval() == 1000
    pad.hold("View")  # as it comes back to the front
    assert (ui.place, pad.legend) == (Place.SHELF, {})


def test_a_trembling_stick_moves_once_and_a_held_one_goes_on(ui, pad, monkeypatch):
    presses = []
    pad.control.gamepads.pressed.connect(presses.append)
    monkeypatch.setattr("app.ui.input.gamepads._FIRST_REPEAT_MS", 60_000)
    for x in (9000, 19000, 17000, 19000, 0):
        pad.tilt(LEFTX=x)
    assert [each.way.name for each in presses] == ["RIGHT"]
    monkeypatch.setattr("app.ui.input.gamepads._FIRST_REPEAT_MS", 0)
    pad.tilt(LEFTY=30000)
    assert (presses[-1].way.name, presses[-1].repeated) == ("DOWN", True)
    pad.tilt(LEFTY=0)
    pad.hold("X")
    pad.look()
    assert [each.button for each in presses].count(Pad.X) == 1


def test_passing_over_a_choice_does_not_make_it(ui, pad):
    pad.press("Menu", "Right")
    assert ui.hub.options.table == "clubhouse"
    pad.press("A")
    assert ui.hub.options.table != "clubhouse"


def test_a_question_keeps_the_focus_and_a_cancels_it(ui, pad):
    done = []
    ui.hub.cover(question("Sure?", "It is for ever.", "Erase", lambda: done.append(1)))
    pad.press("Up", "RB", "Menu", "Y")
    assert (ui.place, focus()) == (Place.SHELF, "Cancel")
    pad.press("Left", "Right", "A")
    assert (done, ui.window.overlays) == ([], [])


def test_a_press_during_an_animation_only_skips_it(open_window, pad_for, game):
    game.emit(Start("fps"))
    game.emit(Hunt())
    ui = open_window(game, speed="relaxed")
    pad, before = pad_for(ui), game.player.events
    pad.press("A")
    assert ui.page.timeline.running
    pad.press("A")
    assert (game.player.events, ui.page.timeline.running) == (before + 1, False)


def test_the_hand_is_walked_starred_reordered_and_left(ui, pad, game):
    list(autoplay(game, 4))
    while not isinstance(command := hunting_command(game.rules, game.save), Hunt):
        game.emit(command)
    ui.go(Place.HUNT)
    hand = ui.page.hand
    pad.press("Down", "Down")
    assert hand.hasFocus()
    hand.setCurrentIndex(hand.model().index(0))
    pad.press("Right", "X", "A")
    card = hand.fighters[1].card.id
    assert (game.player.active, ui.hub.options.favourites) == (card, (card,))
    pad.tilt(TRIGGERRIGHT=32767)
    pad.press("Left")
    assert ui.hub.options.my_order[0] == card
    pad.press("Up")
    assert not hand.hasFocus()


def test_a_page_of_words_scrolls(ui, pad):
    ui.go(Place.ABOUT)
    bar = ui.page.scroller.verticalScrollBar()
    ui.until(lambda: bar.maximum() > 500)  # the credits come later
    pad.press("Down")
    first = bar.value()
    pad.tilt(RIGHTY=32767)
    assert 0 < first < bar.value()


def test_a_menu_is_worked_and_closed(ui, pad):
    ui.go(Place.LIBRARY)
    picker = ui.control("Rarity")
    picker.setFocus()
    before = picker.value
    pad.press("A", "B")
    assert (ui.place, QApplication.activePopupWidget()) == (Place.LIBRARY, None)
    pad.press("A", "Down", "A")
    assert picker.value != before


def test_the_maze_is_walked_and_drawn_and_y_leaves_the_board(ui, pad):
    board = begin(ui, pad, "maze-runner")
    pad.press("Up", "X")
    pad.tilt(TRIGGERRIGHT=32767)
    pad.press("Left", "A")
    drawing = board.sketch.drawing
    assert (len(board.view.history), len(drawing.walls), len(drawing.dots)) == (1, 1, 1)
    pad.tilt(TRIGGERRIGHT=-32768)
    pad.press("Y", "Left")
    assert (len(board.view.history), pad.legend["Y"]) == (1, "Board")
    pad.press("Y", "Down")
    assert len(board.view.history) == 2


def test_a_block_is_picked_slid_and_dropped(ui, pad):
    board = begin(ui, pad, "tower-builder")
    pad.press("Down")
    aim = board.stage.aim
    pad.press("Right", "A")
    assert board.view.history[0].placed.x == aim + 1


def test_a_code_is_entered_and_tried(ui, pad):
    board = begin(ui, pad, "code-lock")
    pad.press("Up", "A", "A", "Left", "A", "A", "Y")
    first, _, last, _ = digits = board.view.guesses[0].digits
    assert digits == first * 2 + last * 2
    assert int(last) == int(first) - 1


def test_goods_are_piled_up_before_anything_is_offered(ui, pad):
    board = begin(ui, pad, "market-day")
    ui.until(lambda: "thinking" not in board.status())
    turns = len(board.view.history)
    pad.press("Up", "Up", "Up", *["A"] * 12)
    assert (board.draft[0], len(board.view.history)) == (-board.shelves[board.seat, 0].count, turns)
    pad.press("Y")
    assert board.view.history[turns].action == "offer"
