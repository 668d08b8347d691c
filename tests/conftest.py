import os
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings

from app.content.rulesets import classic
from app.play.game import Game
from app.poc.collection.library import Start
from app.store.folder import Folder
from tests.support import Clock

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("gamr", deadline=None, derandomize=True)
settings.load_profile("gamr")


@pytest.fixture(scope="session")
def rules():
    return classic()


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "save")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def friend(tmp_path, clock):
    """Makes other players' saves: `friend("b", "fps")` has picked the FPS starter."""
    with ExitStack() as saves:

        def make(name, starter=None):
            game = saves.enter_context(closing(Game(Folder(tmp_path / name), clock, seed=name)))
            if starter:
                game.emit(Start(starter))
            return game

        yield make


@pytest.fixture
def game(folder, clock):
    with closing(Game(folder, clock, seed="tests")) as game:
        yield game
