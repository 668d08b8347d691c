"""From process start to the shelf, against a bare Qt window: python -m benchmarks.launch"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median
from typing import NamedTuple

from app.store.folder import Folder
from benchmarks.measure import report
from benchmarks.saves import new_save
from benchmarks.screen import display

ROUNDS = 15
_BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget()
window.resize(1280, 800)
window.show()
app.processEvents()
window.repaint()
print("ready", flush=True)
"""


class Launch(NamedTuple):
    ms: float
    peak_mib: float


def gamr(folder: Folder) -> list[str]:
    return [sys.executable, "-m", "app", "--data-dir", str(folder.path)]


def _launch(command: list[str], environment: dict[str, str]) -> Launch:
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as child:
        assert child.stdout
        said, ended = child.stdout.readline(), time.perf_counter()
        assert said == b"ready\n", said
        return Launch((ended - began) * 1000, os.wait4(child.pid, 0)[2].ru_maxrss / 1024)


def in_turn(*commands: list[str]) -> list[Launch]:
    """Each command's median time and highest peak. A first round only compiles, as pip would."""
    with tempfile.TemporaryDirectory() as bytecode:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        rounds = [[_launch(each, environment) for each in commands] for _ in range(1 + ROUNDS)]
    return [
        Launch(median(run.ms for run in runs), max(run.peak_mib for run in runs))
        for runs in zip(*rounds[1:], strict=True)
    ]


if __name__ == "__main__":
    with display(), new_save() as save:
        bare, ours = in_turn([sys.executable, "-c", _BARE_WINDOW], [*gamr(save), "--smoke-test"])
    report(f"launch, {ours.ms:.0f} ms against {bare.ms:.0f} ms", ours.ms / bare.ms, "×", 2)
    report("peak memory", ours.peak_mib, " MiB", 100)
