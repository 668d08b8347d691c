import shutil
from contextlib import closing

from PySide6.QtCore import QPoint, Qt

from app.arcade import Outcome
from app.arcade.code_lock import ENGINE
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.game import Game
from app.store.folder import Folder
from app.ui.base.routes import Place

CODE = ENGINE.setup("lock", 1).code
WRONG = "".join(str((int(digit) + 1) % 6) for digit in CODE)
CTRL = Qt.KeyboardModifier.ControlModifier


def sit(ui):
    ui.go(Place.PUZZLE, LocalSession(ui.game, built_in()["code-lock"], seed="lock"))
    return ui.page.board


def test_clicks_open_the_lock_and_the_review_shows_the_solver(ui):
    board = sit(ui)
    for digit in WRONG:
        ui.click(f"Enter {digit}")
    ui.click("Try it")
    for dial, digit in zip(board.dials, CODE, strict=True):
        for _ in range(int(digit) + 1):
            ui.click(dial)
    ui.click("Try it")
    assert ui.page.session.outcome == Outcome((90,), solved=True)
    assert board.share_lines()[1:] == ["🟢🟢🟢🟢"]
    ui.press("Escape")  # the new card is celebrated first
    ui.click("Review")
    assert "0011 (" in ui.words()
    assert f"{CODE} (1)" in ui.words()


def test_ten_wrong_guesses_by_keys_show_the_code(ui):
    board = sit(ui)
    for _ in range(10):
        assert CODE not in ui.words()
        ui.press(*WRONG, "Return")
    assert ui.page.session.outcome == Outcome((0,))
    assert "".join(dial.digit for dial in board.dials) == CODE


def test_an_unfinished_guess_costs_nothing_and_can_be_edited(ui):
    board = sit(ui)
    ui.press("1", "9", "2", "Return")
    assert (board.draft, ui.page.session.moves) == ("12  ", 0)
    ui.press("Backspace", "Left", "Down", "Left", "Up")
    assert board.draft == "2  5"
    ui.click(board.dials[0], QPoint(20, 8))
    assert board.draft == "1  5"
    ui.close()


def test_undo_covers_digits_and_pencil_marks_but_never_a_guess(ui):
    board = sit(ui)
    ui.press(*WRONG, "Return", "3", "N", "Down", "Space", "N")
    assert (board.draft, board.notes.struck) == ("3   ", {(1, "1")})
    ui.press("Z", "Z", "Z", holding=CTRL)
    assert (board.draft, board.notes.struck, ui.page.session.moves) == ("    ", set(), 1)
    ui.click("Redo")
    assert board.draft == "3   "
    ui.close()


def test_a_restart_keeps_guesses_digits_and_marks(ui, open_window, tmp_path):
    sit(ui)
    ui.click("Cross out 4 on every dial")
    ui.press(*WRONG, "Return", *CODE[:2])
    ui.close()
    shutil.copytree(ui.game.folder.path, tmp_path / "restarted")
    with closing(Game(Folder(tmp_path / "restarted"))) as restarted:
        ui = open_window(restarted)
        assert sit(ui).notes.struck == {(dial, "4") for dial in range(4)}
        ui.press(*CODE[2:], "Return")
        assert ui.page.session.outcome == Outcome((90,), solved=True)
        ui.close()


def test_a_guess_leaves_nothing_to_restart_until_something_is_pencilled(ui):
    sit(ui)
    ui.press(*WRONG, "Return")
    assert ui.page.restart.barred
    ui.press("1")
    assert not ui.page.restart.barred
