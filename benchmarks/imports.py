"""Importing a game list, and one ten times as long: python -m benchmarks.imports LIST.csv"""

import csv
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measure import timed


def seconds_to_import(path: Path, folder: Path) -> float:
    """The whole command: starting Python, making a save, reading, signing and writing."""
    command = [sys.executable, "-m", "app", "--data-dir", str(folder), "import", str(path)]
    return timed(partial(subprocess.run, command, check=True, capture_output=True)) / 1000


if __name__ == "__main__":
    source = Path(sys.argv[1])
    with tempfile.TemporaryDirectory(dir=".") as name, source.open(encoding="utf-8") as file:
        scratch, (header, *rows) = Path(name), csv.reader(file)
        with (scratch / "long.csv").open("w", encoding="utf-8", newline="") as long:
            copies = ([f"{row[0]} {copy}", *row[1:]] for copy in range(10) for row in rows)
            csv.writer(long).writerows([header, *copies])
        once = seconds_to_import(source, scratch / "once")
        tenfold = seconds_to_import(scratch / "long.csv", scratch / "tenfold")
    print(f"{len(rows):,} rows: {once:.2f} s")
    print(f"ten times as many: {tenfold:.2f} s ({tenfold / once:.1f}×)")
