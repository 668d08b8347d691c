"""Kills the game at random moments and checks the save: python -m scripts.kills --kills 2000

After each kill, every action that was reported saved must be there, and the save and its backups
must verify. A kill tests the process, not the disk: it cannot show what a power cut would do.
"""

import argparse
import json
import multiprocessing
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from random import Random

from app.cli.main import main as gamr
from app.play.game import Game, local_time
from app.play.saves.repair import repair
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.store.folder import Folder

# Children start with Gamr imported, as a kill during its imports would test nothing.
CHILDREN = multiprocessing.get_context("forkserver")
CHILDREN.set_forkserver_preload(
    ["app.cli.root", "app.play.saves.repair", "app.store.migrate", "sqlalchemy.dialects.sqlite"]
)
# And how often each is picked.
MOMENTS = {"play": 12, "start-up": 2, "creation": 2, "backup": 2, "repair": 2}
LONGEST_LOG = 300  # then a new save is begun, to keep verifying quick


class Lost(Exception):
    pass


def autoplay(folder: Folder, hunts: int, output: Path, errors: Path) -> None:
    """The real command, in a child process."""
    sys.stdout, sys.stderr = output.open("w", buffering=1), errors.open("w", buffering=1)
    sys.argv[1:] = "--data-dir", str(folder.path), "autoplay", "--hunts", str(hunts), "--json"
    gamr()


def kill(folder: Folder, moment: str, random: Random) -> tuple[bool, int]:
    """Whether it was still running, and the length of the log that it last reported."""
    output, errors = folder.path.with_name("output"), folder.path.with_name("errors")
    for file in (output, errors):
        file.write_bytes(b"")
    if moment == "backup":
        shutil.rmtree(folder.backups, ignore_errors=True)
    elif moment == "repair":
        with closing(sqlite3.connect(folder.save)) as database, database:
            database.execute("UPDATE player SET gold = gold + 1")
    actions = random.randint(1, 20)
    litter, set_aside = set(folder.path.glob(".work-*")), set(folder.backups.glob("*.bad"))
    # What shows that the moment has come, and the longest wait after that, in seconds.
    has_come, longest = {
        "play": (lambda: output.read_bytes().count(b"\n") >= actions, 0.02),
        "start-up": (lambda: True, 0.3),
        "creation": (lambda: any(folder.path.glob(".*.tmp")), 0.1),
        "backup": (lambda: set(folder.path.glob(".work-*")) - litter, 0.01),
        # From here, the new file is put in the old one's place.
        "repair": (lambda: set(folder.backups.glob("*.bad")) - set_aside, 0.01),
    }[moment]

    hunts = 1 if moment == "backup" else 10_000
    child = CHILDREN.Process(target=autoplay, args=(folder, hunts, output, errors))
    child.start()
    try:
        while child.is_alive() and not has_come():
            time.sleep(0.001)
        time.sleep(random.random() * longest)
    finally:
        child.kill()
        child.join()
    expected = "Your save was damaged" if moment == "repair" else "Pick a starter first."
    if (said := errors.read_text()) and not said.startswith(expected):
        raise Lost(f"The game complained: {said}")
    *lines, _unfinished = output.read_text().split("\n")
    return child.exitcode < 0, max((json.loads(line)["events"] for line in lines), default=0)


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
