"""A backup of the large save against a full verify: python -m benchmarks.backup FOLDER"""

import subprocess
import sys
from statistics import median

from app.store.folder import Folder
from benchmarks.measure import report, timed
from benchmarks.saves import large_save

ROUNDS = 3


def seconds(folder: Folder, *arguments: str) -> float:
    command = [sys.executable, "-m", "app", "--data-dir", str(folder.path), *arguments]
    return timed(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)) / 1000


if __name__ == "__main__":
    with large_save() as folder:
        file = str(folder.path / "me.gamrsave")
        seconds(folder, "backup", file)  # so that each round has an old backup to compare with
        rounds = [
            (seconds(folder, "backup", file), seconds(folder, "verify")) for _ in range(ROUNDS)
        ]
    backup, verify = map(median, zip(*rounds, strict=True))
    report(f"backup, {backup:.1f} s against {verify:.1f}", backup / verify, "×", 0.33)
