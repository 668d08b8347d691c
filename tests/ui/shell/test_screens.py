from app.poc.collection.library import Start
from app.ui.base.page import Page
from app.ui.base.routes import Place
from app.ui.shell.screens import KEPT

OTHERS = (
    *(Place.HUNT, Place.LIBRARY, Place.DEX, Place.GAUNTLET, Place.SHOP, Place.COLLECTION),
    *(Place.RECORD, Place.LEAGUE, Place.PACKS, Place.RULEBOOK, Place.IDENTITY),
)


def test_an_old_screen_is_let_go_and_comes_back_with_what_was_typed(open_window, game):
    game.emit(Start("fps"))
    ui = open_window(game)
    ui.go(Place.FORGE)
    ui.type("a snail knight")
    for place in OTHERS:
        ui.go(place)
    assert len(ui.window.findChildren(Page)) == KEPT
    ui.press(*["Escape"] * len(OTHERS))
    assert ui.page.description.toPlainText() == "a snail knight"
