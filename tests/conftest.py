import json
import os
import shutil
from contextlib import ExitStack, closing
from itertools import count

import pytest
from hypothesis import settings

import app.ui  # noqa: F401 (before pytest-qt, so that imports are spared PySide's hook)
from app.cli.main import collect_garbage_seldom
from app.content import documents, rulesets
from app.content.rulesets import classic
from app.play.game import Game
from app.poc.collection.library import Start
from app.store.folder import Folder
from tests.support import Clock

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["GAMR_HOST_ADDRESS"] = "127.0.0.1"  # no test listens anywhere else
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # or asks the desktop for anything
settings.register_profile("gamr", deadline=None, derandomize=True)
settings.load_profile("gamr")
collect_garbage_seldom()  # as the game does
_TRIALS = count()  # rulesets are cached by name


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


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Releases a trial ruleset: `release("classic", battle={"scale": 20})`. Returns its name."""
    folder = shutil.copytree(documents.FOLDER, tmp_path / "rulesets")
    monkeypatch.setattr(documents, "FOLDER", folder)

    def release(family, parts=None, **changes):
        name, listing = f"{family}-trial-{next(_TRIALS)}", f"{family.upper()}S"
        released = getattr(rulesets, listing)
        main = {"id": name, "inherits": released[-1], **changes}
        (folder / f"{name}.json").write_text(json.dumps(main))
        for part, contents in (parts or {}).items():
            (folder / f"{name}.{part}.json").write_text(json.dumps(contents))
        monkeypatch.setattr(rulesets, listing, (*released, name))
        return name

    return release
