import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.arcade import Outcome
from app.arcade.runner import Record, Runner
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.ui.base.routes import Place

GAME, SEED = built_in()["tower-builder"], "tower"
# The game is set up first, so it is still open when a closing window saves its puzzle.
pytestmark = pytest.mark.usefixtures("game")


def sit(ui):
    ui.go(Place.PUZZLE, LocalSession(ui.game, GAME, seed=SEED))
    return ui.page.board


def solution():
    runner = Runner(GAME, Record(GAME.id, SEED, ("Architect",)))
    runner.run()
    return runner.view(0).tower


def drop_by_keys(ui, block, x):
    """Slides from the far left, so that the arrows are always used."""
    ui.press(block.id[1], *["Left"] * 10)
    ui.press(*["Right"] * (x - ui.page.board.stage.aim), "Return")


def topple(ui):
    widest = max((each.block for each in ui.page.board.view.choices), key=lambda b: b.width)
    drop_by_keys(ui, widest, -9)


def test_a_game_is_won_by_clicks(ui):
    board = sit(ui)
    for storey in solution():
        ui.click(storey.block.id)
        spot = board.stage.scene().box(storey.block, storey.x, storey.y).center()
        ui.click(board.stage, spot.toPoint())
    assert board.view.tower == solution()
    assert ui.page.session.outcome == Outcome((100,), solved=True)


def test_a_game_is_won_by_keys_across_a_restart(open_window, game):
    ui, tower = open_window(game), solution()
    sit(ui)
    for storey in tower[:2]:
        drop_by_keys(ui, storey.block, storey.x)
    ui.close()
    ui = open_window(game)
    ui.go(Place.PUZZLE, LocalSession(game, GAME))
    for storey in tower[2:]:
        drop_by_keys(ui, storey.block, storey.x)
    assert ui.page.board.view.tower == tower
    assert ui.page.board.share_lines()[0].startswith("🧱" * len(tower) + "🏁")


def test_the_ghost_follows_the_mouse_within_the_legal_places(ui):
    stage = sit(ui).stage
    ui.press("Down", "Down")
    assert stage.held.block.id == "B2"
    for x, aim in ((-4, stage.held.min_x), (10, stage.held.max_x)):
        spot = stage.mapTo(ui.window, stage.scene().point(x, 5).toPoint())
        QTest.mouseMove(ui.window.windowHandle(), spot)
        assert stage.accessibleName() == f"Drop B2 at x = {aim}"


def test_nothing_drops_without_a_pick_and_a_used_block_says_so(ui):
    board = sit(ui)
    ui.press("Return", "1", "Return", "1", "Return")
    assert len(board.view.history) == 1
    assert ui.control("B1").barred == "B1 has been used already."


def test_a_collapse_is_explained_and_can_be_taken_back(open_window, game):
    ui = open_window(game, speed="relaxed")
    board = sit(ui)
    topple(ui)
    assert "tipped off the base" in ui.words()
    assert "Collapses left: 2" in ui.words()
    ui.press("Z", holding=Qt.KeyboardModifier.ControlModifier)
    assert (board.view.history, ui.page.session.assisted) == ((), True)


def test_the_review_shows_the_solvers_tower_and_the_share_stays_the_players(ui):
    board = sit(ui)
    for _ in range(3):
        topple(ui)
    ui.press("Escape")
    ui.click("Review")
    assert board.stage.view.tower == solution()
    assert ", ".join(storey.block.id for storey in solution()) in ui.words()
    assert board.share_lines() == [f"💥💥💥🚧 0/{board.view.target}"]
