import shutil
from pathlib import Path

import pytest

from app.play.autoplay import autoplay
from app.poc.collection.library import Start


@pytest.fixture
def played(game):
    game.emit(Start("fps"))
    list(autoplay(game, 8))
    return game


@pytest.fixture
def release_1(folder):
    """The folder, holding release 1's sample save as that release left it."""
    folder.path.mkdir()
    for file in (folder.save, folder.key):
        shutil.copyfile(Path(__file__).parents[2] / "formats/1" / file.name, file)
    return folder


@pytest.fixture
def file(tmp_path):
    return tmp_path / "me.gamrsave"
