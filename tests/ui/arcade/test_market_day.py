from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import Sitting
from app.ui.base.routes import Place


def sit(ui):
    sitting = Sitting(ui.game, built_in()["market-day"], seed="market")
    ui.go(Place.TABLE, sitting)
    return sitting


def wait(ui, sitting):
    ui.qtbot.waitUntil(lambda: 0 in sitting.to_act or bool(sitting.outcome))


def tempting(view):
    return "accept" in view.actions and view.gain(view.offer.change(0)) > 0


def their_tags(ui):
    return [ui.page.board.shelves[1, row].price for row in range(3)]


def test_a_game_by_mouse(ui):
    sitting = sit(ui)
    ui.click("Offer")
    assert (sitting.moves, their_tags(ui)) == (0, ["?"] * 3)
    for name in ("Give apples", "Ask for cloth", "One more of cloth", "Offer"):
        ui.click(name)
    assert sitting.view.history[0].offer.change(0) == (-1, 0, 2)
    wait(ui, sitting)
    while not sitting.outcome:
        ui.click("Accept" if tempting(sitting.view) else "Pass")
        wait(ui, sitting)
    assert sitting.outcome.scores[0] > 36
    assert their_tags(ui) == list(map(str, sitting.view.their_values))


def test_a_game_by_keys(ui):
    sitting = sit(ui)
    ui.press("Right", "X", "Down", *["Left"] * 8, "Return")
    assert sitting.view.history[0].offer.change(0) == (0, sitting.view.opening[1][1], 0)
    wait(ui, sitting)
    ui.press("C")
    assert ui.page.board.draft == sitting.view.offer.change(0)
    while not sitting.outcome:
        ui.press("A" if tempting(sitting.view) else "S")
        wait(ui, sitting)
    assert sitting.outcome.scores[0] > 36


def test_a_game_resumes_after_a_restart(ui, open_window):
    sitting = sit(ui)
    ui.press("Left", "Return")
    wait(ui, sitting)
    status = ui.page.board.status()
    ui.close()
    again = open_window(ui.game)
    assert sit(again).view == sitting.view
    assert again.page.board.status() == status
    assert not again.control("Accept").barred
