import pytest

from app.play.options import Options, write_options
from app.ui.kit.stylesheet import dress
from tests.ui.driver import Driver


@pytest.fixture(scope="session")
def dressed(qapp):
    qapp.setStyle("Fusion")
    dress(qapp)


@pytest.fixture
def open_window(qtbot, dressed, game):
    """Opens a window on a game, with animations off unless an option says otherwise.

    It asks for `game` so that windows close before that save does.
    """
    drivers = []

    def open_window(game, **options):
        write_options(
            game.folder.options,
            Options(**{"speed": "instant", "muted": True, "tips": False} | options),
        )
        drivers.append(Driver(qtbot, game))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.close()


@pytest.fixture
def ui(open_window, game):
    return open_window(game)
