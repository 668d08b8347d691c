from app.arcade import Line, Phrase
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
    assert session.outcome.scores[0] == sum(played.drawn[0] for played in session.view.history)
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


def test_a_typed_promise_picks_its_bucket_and_the_log_marks_the_rounds(ui):
    session = sit(ui)
    ui.press("9")
    ui.page.say("let's all take 4")
    ui.page.say("I'll take 3")
    ui.press("Return")
    assert reveal(ui, session) == 3
    ui.until(lambda: "Round 2" in ui.page.log.toPlainText())
    lines = ui.page.log.toPlainText().splitlines()
    promise = "You: I'll take 3 (heard as “I promise to take no more than 3.”)"
    expected = ["Round 1", "You: let's all take 4", promise, "Round 2"]
    assert [line for line in lines if line in expected] == expected


def test_the_log_says_when_a_neighbour_is_speaking_to_another(ui):
    session = sit(ui)
    talk = [Line(1, "Quits.", 0, Phrase("flint-calm", {"at": at})) for at in (0, 2)]
    ui.page.log.clear()
    ui.page.log.catch_up(talk, ui.page.board, aloud=False)
    speakers = [line.split(":")[0] for line in ui.page.log.toPlainText().splitlines()[1:]]
    assert speakers == [session.names[1], f"{session.names[1]}, to {session.names[2]}"]
