"""Kills the game at random moments and checks the save: python -m scripts.kills --kills 200

After each kill, every action that was reported saved must be there, and the save and its backups
must verify. A kill tests the process, not the disk: it cannot show what a power cut would do.
"""

import argparse
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from random import Random

from app.play.game import Game, local_time
from app.play.saves.repair import repair
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.store.folder import Folder

ROOT = Path(__file__).resolve().parents[1]
# And how often each is picked.
MOMENTS = {"play": 12, "start-up": 2, "creation": 2, "backup": 2, "repair": 2}
LONGEST_LOG = 300  # then a new save is begun, to keep verifying quick


class Lost(Exception):
    pass


def autoplaying(folder: Folder, hunts: int) -> subprocess.Popen[bytes]:
    command = ["--data-dir", str(folder.path), "autoplay", "--hunts", str(hunts), "--json"]
    return subprocess.Popen(
        [sys.executable, "-m", "app", *command],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def kill(folder: Folder, moment: str, random: Random) -> tuple[bool, int]:
    """Whether it was still running, and the length of the log that it last reported."""
    lines, pause = [], random.random()
    if moment == "backup":
        shutil.rmtree(folder.backups, ignore_errors=True)
    elif moment == "repair":
        with closing(sqlite3.connect(folder.save)) as database, database:
            database.execute("UPDATE player SET gold = gold + 1")
    litter = set(folder.path.glob(".work-*"))
    set_aside = set(folder.backups.glob("*.bad"))
    with autoplaying(folder, 1 if moment == "backup" else 10_000) as child:

        def wait_until(seen: Callable[[], object]) -> None:
            while child.poll() is None and not seen():
                time.sleep(0.0002)

        try:
            if moment == "play":
                lines = [child.stdout.readline() for _ in range(random.randint(1, 20))]
                pause *= 0.02
            elif moment == "creation":
                wait_until(lambda: any(folder.path.glob(".*.tmp")))
                pause *= 0.1
            elif moment == "backup":
                wait_until(lambda: set(folder.path.glob(".work-*")) - litter)
                pause *= 0.01
            elif moment == "repair":  # from here, the new file is put in the old one's place
                wait_until(lambda: set(folder.backups.glob("*.bad")) - set_aside)
                pause *= 0.01
            time.sleep(pause)
        finally:
            child.kill()
        lines += child.stdout.readlines()
        expected = b"Your save was damaged" if moment == "repair" else b"Pick a starter first."
        if (errors := child.stderr.read()) and not errors.startswith(expected):
            raise Lost(f"The game complained: {errors.decode()}")
    reported = [json.loads(line)["events"] for line in lines if line.endswith(b"\n")]
    return child.returncode < 0, max(reported, default=0)


def check(folder: Folder, before: list[str], reported: int, seed: str) -> list[str]:
    """Returns the log, once it is known to hold all that it should."""
    with closing(Game(folder, seed=seed)) as game:
        log = list(game.save.tokens())
        if len(log) < reported or log[: len(before)] != before:
            raise Lost(f"{max(reported, len(before))} events were saved, and some are gone.")
        if fault := verify_save(folder).fault:
            raise Lost(f"The save does not verify: {fault}")
        if not game.player.active:
            game.emit(Start("fps"))
            log = list(game.save.tokens())
    for backup in folder.backups.glob("*.sqlite3"):
        with tempfile.TemporaryDirectory() as spare:
            shutil.copy(backup, Folder(Path(spare)).save)
            if fault := verify_save(Folder(Path(spare))).fault:
                raise Lost(f"{backup.name} does not verify: {fault}")
    return log


def endure(work: Path, moments: Iterable[str], seed: int) -> Counter[str]:
    """One kill for each moment. Raises `Lost`, or returns counts of what the kills met."""
    random, met = Random(seed), Counter[str]()
    folder, log = None, []
    for number, moment in enumerate(moments):
        killed = False
        while not killed:  # it can finish before a kill at its backup or creation lands
            if folder is None or moment == "creation" or len(log) > LONGEST_LOG:
                folder, log = Folder(Path(tempfile.mkdtemp(dir=work)) / "save"), []
                if moment != "creation":
                    log = check(folder, [], 0, f"{seed}/{number}")
            litter = set(folder.path.rglob(".*.tmp"))
            killed, reported = kill(folder, moment, random)
            met["left a journal"] += Path(f"{folder.save}-journal").exists()
            met["left a temporary file"] += bool(set(folder.path.rglob(".*.tmp")) - litter)
            met["actions reported saved"] += max(0, reported - len(log))
            if moment == "repair":
                met["left a repair undone"] += "rebuilt" in str(repair(folder, local_time()))
            log = check(folder, log, reported, f"{seed}/{number}")
        met[f"kills in {moment}"] += 1
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    moments = Random(options.seed).choices(list(MOMENTS), list(MOMENTS.values()), k=options.kills)
    work = Path(tempfile.mkdtemp(prefix="gamr-kills-"))
    try:
        met = endure(work, moments, options.seed)
    except Lost as error:
        sys.exit(f"{error} The saves are in {work}.")
    shutil.rmtree(work)
    for what, times in sorted(met.items()):
        print(f"{times:6,} {what}")
    print(f"Kills: {options.kills}. Nothing was lost.")


if __name__ == "__main__":
    main()
