import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QGuiApplication

from app.play.options import Options, read_options, write_options
from app.ui.base.hub import Hub
from app.ui.shell.placement import Placement, within
from app.ui.shell.window import Window
from app.ui.theme.tokens import SMALLEST


@pytest.fixture
def reopen(qtbot, dressed, game):
    """Closes the last window as quitting does, and opens another as a launch does."""
    opened = []

    def close():
        while opened:
            window, placement = opened.pop()
            window.close()
            placement.remember()
            game.listeners.clear()
            window.deleteLater()

    def reopen():
        close()
        window = Window(Hub(game))
        opened.append((window, Placement(window, window.hub, window.fit)))
        window.show()
        qtbot.waitUntil(lambda: window.hub.scale != 1)
        return window

    yield reopen
    close()


def is_on_screen(window):
    return window.screen().availableGeometry().adjusted(-1, -1, 1, 1).contains(window.geometry())


@pytest.mark.parametrize(
    ("wanted", "spot"),
    [
        ((40, 40, 1100, 660), (40, 40, 1100, 660)),
        ((43, -16, 1280, 800), (43, 30, 1280, 738)),
        ((2000, 900, 1100, 660), (266, 108, 1100, 660)),
        ((-1920, 0, 1920, 1080), (0, 30, 1366, 738)),
    ],
)
def test_a_window_is_brought_within_a_laptops_screen(wanted, spot):
    assert within(QRect(*wanted), QRect(0, 30, 1366, 738)) == QRect(*spot)


@pytest.mark.parametrize("options", [Options(), Options(size=200), Options(window=b"nonsense")])
def test_all_of_it_fits_a_screen_that_is_too_small(reopen, game, options):
    assert QGuiApplication.primaryScreen().size().width() < SMALLEST[0]
    write_options(game.folder.options, options)
    window = reopen()
    assert is_on_screen(window)
    assert window.size().expandedTo(QSize(*SMALLEST)) == window.size()


def test_size_and_place_are_remembered(reopen, qtbot, game):
    window = reopen()
    window.setGeometry(3, 200, 1024, 700)
    qtbot.wait(1)
    before = window.geometry()
    after = reopen().geometry()
    assert read_options(game.folder.options).window
    assert max(abs(a - b) for a, b in zip(before.getRect(), after.getRect(), strict=True)) <= 3


def test_a_window_left_on_a_screen_that_has_gone_comes_back(reopen):
    reopen().move(5000, 3000)
    assert is_on_screen(reopen())
