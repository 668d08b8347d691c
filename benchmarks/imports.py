"""Importing 1,000 and 10,000 games in each format, then launching after 50,000.

python -m benchmarks.imports [FORMAT ...]
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from app.store.folder import Folder
from benchmarks.launch import gamr, in_turn
from benchmarks.measure import report, timed
from benchmarks.screen import display
from tests.byog.libraries import WRITERS, many_games

_ROUNDS = 3


def seconds_to_import(path: Path, folder: Path) -> tuple[float, float]:
    """By the clock and the processor: starting Python, making a save, reading and signing."""

    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    command, before = [*gamr(Folder(folder)), "import", str(path)], used()
    clock = timed(lambda: subprocess.run(command, check=True, capture_output=True))
    return clock / 1000, used() - before


def least_seconds(name: str, count: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as scratch:
        path = WRITERS[name](Path(scratch), many_games(count))
        runs = [seconds_to_import(path, Path(scratch, f"save {n}")) for n in range(_ROUNDS)]
    return min(clock for clock, _ in runs), min(processor for _, processor in runs)


if __name__ == "__main__":
    bytecode = tempfile.TemporaryDirectory()  # cached, as pip would leave it
    os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode.name}
    for name in sys.argv[1:] or [*WRITERS, "launch"]:
        if name != "launch":
            (_, usual), (clock, tenfold) = least_seconds(name, 1000), least_seconds(name, 10_000)
            about = f"{tenfold:.2f} s of processor, {tenfold / usual:.1f}× that of 1,000"
            report(f"10,000 as {name} ({about})", clock, " s", 3)
            continue
        with display(), tempfile.TemporaryDirectory() as scratch:
            save = Path(scratch, "save")
            seconds_to_import(WRITERS["csv"](Path(scratch), many_games(50_000)), save)
            (launch,) = in_turn([*gamr(Folder(save)), "--smoke-test"])
        report("peak memory at launch, after 50,000", launch.peak_mib, " MiB", 150)
