from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import Sitting
from app.ui.base.routes import Place


def sit(ui):
    sitting = Sitting(ui.game, built_in()["shared-well"], seed="well")
    ui.go(Place.TABLE, sitting)
    return sitting


def reveal(ui, sitting):
    ui.qtbot.waitUntil(lambda: sitting.view.request is None)
    return sitting.view.history[-1].asked[0]


def test_a_game_by_mouse(ui):
    sitting = sit(ui)
    while not sitting.outcome:
        ui.click("Bucket of 4")
        ui.click("Draw 4")
        assert reveal(ui, sitting) == 4
    assert sitting.outcome.scores[0] == 4 * len(sitting.view.history)
    assert ui.page.board.draw.barred == "The game is over."


def test_a_game_by_keys(ui):
    sitting = sit(ui)
    for keys, amount in ((["1", "0", "Right"], 10), (["0", "Left"], 0), (["1"], 1), (["0"], 0)):
        ui.press(*keys, "Return")
        assert reveal(ui, sitting) == amount
    while not sitting.outcome:
        ui.press("3", "Right", "Up", "Return")
        assert reveal(ui, sitting) == 5
    assert str(sitting.outcome.scores[0]) in ui.page.board.status()


def test_a_game_resumes_after_a_restart(ui, open_window):
    sitting = sit(ui)
    ui.press("9", "Return")
    reveal(ui, sitting)
    ui.close()
    again = open_window(ui.game)
    assert sit(again).view == sitting.view
    assert again.control("Bucket of 9").isChecked()
    assert "You drew 9" in again.page.board.accessibleDescription()
