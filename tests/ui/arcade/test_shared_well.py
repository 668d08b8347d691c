from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.ui.base.routes import Place


def sit(ui):
    session = LocalSession(ui.game, built_in()["shared-well"], seed="well")
    ui.go(Place.TABLE, session)
    return session


def reveal(ui, session):
    ui.qtbot.waitUntil(lambda: session.view.request is None)
    return session.view.history[-1].asked[0]


def test_a_game_by_mouse(ui):
    session = sit(ui)
    while not session.outcome:
        ui.click("Bucket of 4")
        ui.click("Draw 4")
        assert reveal(ui, session) == 4
    assert session.outcome.scores[0] == 4 * len(session.view.history)
    assert ui.page.board.draw.barred == "The game is over."


def test_a_game_by_keys(ui):
    session = sit(ui)
    for keys, amount in ((["1", "0", "Right"], 10), (["0", "Left"], 0), (["1"], 1), (["0"], 0)):
        ui.press(*keys, "Return")
        assert reveal(ui, session) == amount
    while not session.outcome:
        ui.press("3", "Right", "Up", "Return")
        assert reveal(ui, session) == 5
    assert str(session.outcome.scores[0]) in ui.page.board.status()


def test_a_game_resumes_after_a_restart(ui, open_window):
    session = sit(ui)
    ui.press("9", "Return")
    reveal(ui, session)
    ui.close()
    again = open_window(ui.game)
    assert sit(again).view == session.view
    assert again.control("Bucket of 9").isChecked()
    assert "You drew 9" in again.page.board.accessibleDescription()
