"""From action to saved, on a real disk: python -m benchmarks.actions"""

import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from app.play.game import Game
from app.poc.collection.library import Start
from app.poc.modes.hunt.bot import finishing_command
from app.poc.modes.hunt.commands import Hunt
from app.store.folder import Folder
from benchmarks.measure import percentile, timed

ACTIONS = 3000


def time_action(game: Game) -> float:
    return timed(partial(game.emit, finishing_command(game.rules, game.save) or Hunt()))


if __name__ == "__main__":
    # Not the system's temporary folder, which may be held in memory.
    with (
        tempfile.TemporaryDirectory(dir=".") as path,
        closing(Game(Folder(Path(path)), seed="benchmark")) as game,
    ):
        game.emit(Start("fps"))
        samples = [time_action(game) for _ in range(ACTIONS)]
    print(
        f"median {percentile(samples, 50):.2f} ms, 99th percentile {percentile(samples, 99):.2f} ms"
    )
