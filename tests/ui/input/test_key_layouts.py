import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from app.poc.collection.library import Start
from app.ui.base.routes import Place
from app.ui.input.key_layouts import AnyLayout, key_meant
from tests.ui.input.journeys import in_first_fight, won_or_lost_a_fight

NONE, SHIFT, CTRL = (
    getattr(Qt.KeyboardModifier, f"{each}Modifier") for each in ("No", "Shift", "Control")
)
PLACES = "123670QEPAFM/"  # keys by what a US keyboard has on them, and their codes
CODES = {
    "linux": (10, 11, 12, 15, 16, 19, 24, 26, 33, 38, 41, 58, 61),
    "win32": (2, 3, 4, 7, 8, 11, 16, 18, 25, 30, 33, 50, 53),
    "darwin": (18, 19, 20, 22, 26, 29, 12, 14, 35, 0, 3, 46, 44),
}
FRENCH = {"1": "&", "2": "é", "3": '"', "6": "-", "P": "p", "F": "f"}
RUSSIAN = {"1": "1", "2": "2", "3": "3", "6": "6", "P": "з", "F": "а"}


def stroke(place, text, held=NONE, platform=sys.platform):
    code = CODES[platform][PLACES.index(place)]
    scan, virtual = (1, code) if platform == "darwin" else (code, 0)
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), held, scan, virtual, 0, text)


@pytest.mark.parametrize("platform", CODES)
def test_digits_and_other_scripts_go_by_place_and_latin_letters_by_name(platform):
    for layout, place, text, held, meant in [
        ("French", "1", "&", NONE, "1"),
        ("French", "0", "à", NONE, "0"),
        ("French", "6", "-", CTRL, "6"),
        ("French", "1", "1", SHIFT, "1"),
        ("French", "Q", "a", NONE, "A"),
        ("French", "M", ",", NONE, ","),
        ("Czech", "2", "ě", NONE, "2"),
        ("German", "7", "/", SHIFT, "/"),
        ("Dvorak", "F", "u", NONE, "U"),
        ("Dvorak", "E", ".", NONE, "."),
        ("Turkish F", "E", "ğ", NONE, "Ğ"),
        ("Russian", "F", "а", NONE, "F"),
        ("Russian", "A", "ф", NONE, "A"),
        ("Russian", "M", "ь", NONE, "M"),
        ("Russian", "/", ".", NONE, "/"),
        ("Greek", "Q", ";", NONE, "Q"),
        ("Hebrew", "P", "פ", NONE, "P"),
    ]:
        assert chr(key_meant(stroke(place, text, held, platform), platform)) == meant, layout


def on_layout(ui, layout):
    AnyLayout(ui.window.windowHandle())

    def press(place, held=NONE):
        QApplication.sendEvent(ui.window.windowHandle(), stroke(place, layout[place], held))
        ui.settle()

    return press


@pytest.mark.parametrize("layout", [FRENCH, RUSSIAN], ids=["French", "Russian"])
def test_a_hunt_and_a_playthroughs_first_fight(open_window, game, layout):
    ui = open_window(game)
    press = on_layout(ui, layout)
    press("2")
    ui.press("Return", "Return", "Return")
    assert game.save.active_fighter().card == game.rules.starters[1]
    before = game.player.events
    press("1")
    assert game.player.events == before + 1
    press("P")
    assert game.player.encounter is None
    ui.press("Return", "Return")
    press("3", CTRL)
    assert ui.place is Place.PLAYTHROUGH
    ui.press("Return")
    press("1")
    assert in_first_fight(ui)
    press("F")
    assert "Give up" in ui.front.accessibleName()
    ui.press("Escape")
    for turn in range(200):
        if game.player.match:
            press("1236"[turn % 4]) if turn % 5 else ui.press("Return")
    assert won_or_lost_a_fight(ui)


def test_a_list_with_the_focus_is_no_text_box(open_window, game):
    game.emit(Start("fps"))
    ui = open_window(game)
    ui.go(Place.HUNT)
    ui.press("Left")
    on_layout(ui, RUSSIAN)("F")
    assert ui.hub.options.favourites == (game.player.active,)


def test_a_text_box_gets_what_the_layout_types(open_window, game):
    game.emit(Start("fps"))
    ui = open_window(game)
    press = on_layout(ui, FRENCH | {"F": "а"})
    ui.go(Place.FORGE)
    for place in "12F":
        press(place)
    assert ui.page.description.toPlainText() == "&éа"
    press("1", CTRL)
    assert ui.place is Place.SHELF
