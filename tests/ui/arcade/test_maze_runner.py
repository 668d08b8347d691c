import shutil
from contextlib import closing
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.arcade import Outcome
from app.arcade.maze_runner.maze import STEPS, beyond, generate
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.game import Game
from app.store.folder import Folder
from app.ui.arcade.boards.maze_runner.sketch import Drawing
from app.ui.base.routes import Place

MAZE = generate("maze")
WAY = [side for a, b in pairwise(MAZE.shortest_way) for side in STEPS if beyond(a, side) == b]
WALL = next(side for side in STEPS if side not in MAZE.open_sides(MAZE.shortest_way[0]))
ARROW = dict(zip(STEPS, ("Up", "Right", "Down", "Left"), strict=True))
WASD = dict(zip(STEPS, "WDSA", strict=True))


def sit(ui):
    ui.go(Place.PUZZLE, LocalSession(ui.game, built_in()["maze-runner"], seed="maze"))
    return ui.page.board.sketch


def drag(sketch, start, end):
    QTest.mousePress(sketch, Qt.MouseButton.LeftButton, pos=sketch.point(start).toPoint())
    QTest.mouseMove(sketch, sketch.point(end).toPoint())
    QTest.mouseRelease(sketch, Qt.MouseButton.LeftButton, pos=sketch.point(end).toPoint())


def test_clicking_doors_escapes_and_draws_nothing(ui):
    sketch = sit(ui)
    ui.click(f"Wall to the {WALL}")
    assert "That cost a move" in ui.words()
    for side in WAY:
        ui.click(f"Go {side}")
    assert ui.page.session.outcome == Outcome((100 * len(WAY) // (len(WAY) + 1),), solved=True)
    assert (sketch.drawing, sketch.isVisible()) == (Drawing(), False)
    assert "".join(ui.page.board.share_lines()) == "💥" + "🟪" * (len(WAY) - 1) + "🚪"


def test_arrows_escape(ui):
    sit(ui)
    ui.press(*(ARROW[side] for side in WAY))
    assert ui.page.session.outcome == Outcome((100,), solved=True)


def test_after_a_loss_review_uncovers_the_maze(ui):
    sit(ui)
    ui.press(*[ARROW[WALL]] * (4 * len(WAY)))
    assert ui.page.session.outcome == Outcome((0,))
    ui.click("Review")
    assert not ui.window.overlays
    assert ui.page.board.view.reveal.maze == MAZE


def test_the_mouse_draws_and_a_drag_is_one_undo(ui):
    sketch = sit(ui)
    for spot in ((3, 3), (5, 5), (5, 5), (4, 7)):
        ui.click(sketch, sketch.point(spot).toPoint())
    drag(sketch, (15, 15), (17, 13))
    drawn = Drawing({(4, 7)}, {(3, 3)}, {(5, 5)}, (17, 13))
    assert sketch.drawing == drawn
    drag(sketch, (9, 10), (13, 10))
    assert sketch.drawing.walls == {(4, 7), (9, 10), (11, 10), (13, 10)}
    ui.click("Undo")
    assert sketch.drawing == drawn
    ui.close()


def test_a_drawing_by_keys_outlasts_moves_and_a_restart(ui, open_window, tmp_path):
    sit(ui)
    ui.press("M", "Right", "Space", "Return")
    ui.press("Up", holding=Qt.KeyboardModifier.ShiftModifier)
    ui.press(*(WASD[side] for side in WAY[:5]))
    ui.close()
    shutil.copytree(ui.game.folder.path, tmp_path / "restarted")
    with closing(Game(Folder(tmp_path / "restarted"))) as restarted:
        ui = open_window(restarted)
        assert sit(ui).drawing == Drawing({(17, 14)}, {(17, 15)}, set(), (17, 15))
        ui.press(*(WASD[side] for side in WAY[5:]))
        assert ui.page.session.outcome == Outcome((100,), solved=True)
        ui.close()
