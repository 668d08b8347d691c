"""Action to saved, against another checkout: python -m benchmarks.against.actions CHECKOUT"""

import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.actions import ACTIONS
from benchmarks.against import ONLY_ITS_OWN_CODE
from benchmarks.measure import report

# Every release's own benchmark has these names, wherever it finds them.
_PLAYER = """
import sys
from benchmarks.actions import Folder, Game, Path, Start, time_action
game = Game(Folder(Path(sys.argv[1])), seed="benchmark")
game.emit(Start("fps"))
for _ in sys.stdin:
    print(*(time_action(game) for _ in range(int(sys.argv[2]))), flush=True)
"""
_AT_A_TIME = 20


def player(checkout: str, save: Path) -> subprocess.Popen[str]:
    command = [sys.executable, "-B", "-c", ONLY_ITS_OWN_CODE + _PLAYER, str(save), str(_AT_A_TIME)]
    return subprocess.Popen(
        command, cwd=checkout, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("Name the checkout to compare with.")
    with tempfile.TemporaryDirectory(dir=".") as work, ExitStack() as running:
        samples = {
            running.enter_context(player(checkout, Path(work, name).absolute())): []
            for name, checkout in (("ours", "."), ("theirs", sys.argv[1]))
        }
        for _ in range(ACTIONS // _AT_A_TIME):
            for child, times in samples.items():
                print(file=child.stdin, flush=True)
                times += map(float, child.stdout.readline().split())
    ours, theirs = map(median, samples.values())
    report(f"action to saved, {ours:.2f} ms against {theirs:.2f}", ours / theirs, "×", 1.2)
