"""What a window costs while nobody touches it: python -m benchmarks.idle"""

import subprocess
import sys
import time
from contextlib import closing

from app.play.game import Game
from app.poc.modes.hunt.commands import Hunt
from app.store.folder import Folder
from benchmarks.launch import gamr
from benchmarks.measure import report
from benchmarks.saves import new_save
from benchmarks.screen import display

SETTLE_SECONDS, SECONDS = 6, 20


def _cpu_seconds(pid: int) -> float:
    """Of all its threads. This is the id that Linux's clock_getcpuclockid gives."""
    return time.clock_gettime(~pid << 3 | 2)


def percent_of_a_core(folder: Folder) -> float:
    with subprocess.Popen(gamr(folder)) as child:
        try:
            time.sleep(SETTLE_SECONDS)
            before = _cpu_seconds(child.pid)
            time.sleep(SECONDS)
            if child.poll() is not None:
                sys.exit("The window closed by itself.")
            return (_cpu_seconds(child.pid) - before) / SECONDS * 100
        finally:
            child.terminate()


if __name__ == "__main__":
    with display(), new_save() as save:
        report("idle on the shelf", percent_of_a_core(save), "%", 1)
        with closing(Game(save)) as game:
            game.emit(Hunt())
        report("idle in a battle", percent_of_a_core(save), "%", 1)
