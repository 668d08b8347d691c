"""Damages saves at random, and checks that nothing is lost: python -m scripts.damage --faults 1000

Each fault is made in a fresh copy of a save. The real commands then back it up, play on, repair it,
back it up again and restore that. It must end with the gold and the library of a twin that played
the same and had no fault.
"""

import argparse
import io
import re
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, redirect_stderr, redirect_stdout, suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from app.cli.main import run
from app.core.errors import GamrError
from app.play.game import Game
from app.play.saves.standing import Setback
from app.poc.model.tables import LIBRARY
from app.store.folder import Folder

RELEASE_1 = Path(__file__).resolve().parents[1] / "tests/formats/1"
PAGE, PAGE_HEADER, FILE_HEADER = 4096, 12, 100
PLAY_ON = "autoplay", "--hunts", "2"
BOTH_DESTROYED = "destroyed both copies"


class Lost(Exception):
    pass


class Base(NamedTuple):
    name: str
    folder: Folder
    before: object  # its progress
    after: object  # and once it has played on


def gamr(folder: Folder, *arguments: object) -> str:
    """Runs a command in this process. Returns all that it printed, or raises its refusal."""
    with redirect_stdout(said := io.StringIO()), redirect_stderr(said):
        try:
            run(["--data-dir", str(folder.path), *map(str, arguments)])
        except SystemExit as stop:
            if stop.code:
                raise Lost(f"{arguments} exited with {stop.code}: {said.getvalue()}") from stop
    return said.getvalue()


def progress_of(folder: Folder) -> object:
    with closing(Game(folder)) as game:
        return game.player.gold, game.player.hunts, dict(game.save.rows(LIBRARY))


def query(path: Path, sql: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql, values).fetchall()


def flip_bit(path: Path, random: Random, at: int | None = None) -> str:
    data = bytearray(path.read_bytes())
    at, bit = random.randrange(len(data)) if at is None else at, random.randrange(8)
    data[at] ^= 1 << bit
    path.write_bytes(data)
    return f"bit {bit} of byte {at}"


def flip_structure(path: Path, random: Random) -> str:
    """Most of a save is the text of its events, so chance alone would seldom hit anything else."""
    page = random.randrange(0, path.stat().st_size, PAGE)
    places = range(FILE_HEADER), range(PAGE), range(page, page + 2 * PAGE_HEADER)
    return flip_bit(path, random, random.choice(random.choice(places)))


def zero_page(path: Path, random: Random) -> str:
    data = path.read_bytes()
    # The tables' first pages are at the start, and there are few of them.
    at = random.randrange(0, random.choice([len(data), min(len(data), 45 * PAGE)]), PAGE)
    path.write_bytes(data[:at] + bytes(PAGE) + data[at + PAGE :])
    return f"page {at // PAGE + 1}"


def harm_row(path: Path, random: Random, *, delete: bool) -> str:
    names = query(path, "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'events'")
    filled = [name for (name,) in names if query(path, f"SELECT 1 FROM {name} LIMIT 1")]
    table = random.choice([*filled, *["player", "library"] * 3])
    columns = query(path, "SELECT name, pk FROM pragma_table_info(?)", table)
    names = [name for name, _ in columns]
    row = dict(zip(names, random.choice(query(path, f"SELECT * FROM {table}")), strict=True))
    key = {name: row[name] for name, is_key in columns if is_key}
    where = " AND ".join(f"[{name}] = ?" for name in key)
    if delete:
        query(path, f"DELETE FROM {table} WHERE {where}", *key.values())
        return f"{table} {key}"
    column = random.choice([name for name in names if row[name] is not None])
    sql = f"UPDATE OR REPLACE {table} SET [{column}] = ? WHERE {where}"
    query(path, sql, _edited(row[column], random), *key.values())
    return f"{column} of {table} {key}"


def harm_event(path: Path, random: Random, *, delete: bool) -> str:
    events = query(path, "SELECT seq, token FROM events ORDER BY seq")
    seq, token = random.choice(random.choice([events, events, events[:2] + events[-2:]]))
    guard = f"events_no_{'delete' if delete else 'update'}"
    [(trigger,)] = query(path, "SELECT sql FROM sqlite_master WHERE name = ?", guard)
    query(path, f"DROP TRIGGER {guard}")
    if delete:
        query(path, "DELETE FROM events WHERE seq = ?", seq)
    else:
        query(path, "UPDATE events SET token = ? WHERE seq = ?", _edited(token, random), seq)
    query(path, trigger)
    return f"event {seq}"


def _edited(value: int | str, random: Random) -> int | str:
    if isinstance(value, int):
        return value + random.choice([-1, 1, 1000])
    if not (digits := [match.start() for match in re.finditer(r"\d", value)]):
        return f"{value}x"
    at = random.choice(digits)
    return f"{value[:at]}{int(value[at]) % 9 + 1}{value[at + 1 :]}"


FAULTS: dict[str, Callable[[Path, Random], str]] = {
    "flipped bit": flip_bit,
    "flipped bit in a header or the schema": flip_structure,
    "zeroed page": zero_page,
    "edited row": partial(harm_row, delete=False),
    "deleted row": partial(harm_row, delete=True),
    "edited event": partial(harm_event, delete=False),
    "deleted event": partial(harm_event, delete=True),
}


def bases(work: Path, hunts: int) -> Iterator[Base]:
    """A new save, whose one backup is of its start; and release 1's, as it is and upgraded."""
    new, old, upgraded = (Folder(work / name) for name in ("new", "release 1", "upgraded"))
    Game(new, seed="damage").close()
    gamr(new, "start", "fps")
    gamr(new, "autoplay", "--hunts", hunts)
    for folder in (old, upgraded):
        folder.path.mkdir()
        for file in (folder.save, folder.key):
            shutil.copyfile(RELEASE_1 / file.name, file)
    gamr(upgraded, "autoplay", "--hunts", 1)
    gamr(upgraded, "autoplay", "--hunts", 3)
    for folder in (new, old, upgraded):
        twin = Folder(shutil.copytree(folder.path, work / f"{folder.path.name} twin"))
        before = progress_of(twin)
        gamr(twin, *PLAY_ON)
        yield Base(folder.path.name, folder, before, progress_of(twin))


def is_still_held(damaged: Path, original: Path) -> bool:
    """Whether plain SQLite can read all of the log, or all of the rows. No code of Gamr's does."""

    def same(*tables: str) -> bool:
        with suppress(sqlite3.Error, UnicodeDecodeError):
            reads = [f"SELECT * FROM {table}" for table in tables]
            return all(query(damaged, sql) == query(original, sql) for sql in reads)
        return False

    names = query(original, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return same("events") or same(*{name for (name,) in names} - {"events", "scratch"})


def check_backup(file: Path, expected: object) -> None:
    elsewhere = Folder(Path(tempfile.mkdtemp(dir=file.parent)))
    gamr(elsewhere, "restore", file)
    if progress_of(elsewhere) != expected:
        raise Lost("The backup restores to something else.")


def survive(base: Base, folder: Folder, *, repair_first: bool) -> str:
    """Takes a damaged save through everything. Returns what it took, or raises `Lost`."""
    file, damaged = folder.path.with_name("backup.gamrsave"), folder.path.with_name("damaged")
    shutil.copyfile(folder.save, damaged)
    with suppress(GamrError):
        gamr(folder, "backup", file)
    if folder.save.read_bytes() != damaged.read_bytes():
        raise Lost("A backup changed the save.")
    if file.exists():
        check_backup(file, base.before)

    said, asked = "", False
    try:
        said += gamr(folder, "repair") if repair_first else ""
        try:
            said += gamr(folder, *PLAY_ON)
        except GamrError as refusal:
            if "gamr repair" not in str(refusal):
                raise
            said += gamr(folder, "repair") + gamr(folder, *PLAY_ON)
    except Setback:
        said, asked = gamr(folder, "repair", "--go-back") + gamr(folder, *PLAY_ON), True
    said += gamr(folder, "repair")
    gamr(folder, "verify")
    gamr(folder, "backup", file, *["--replace"] * asked)
    check_backup(file, ended := progress_of(folder))

    if ended != base.after:
        if asked and not is_still_held(damaged, base.folder.save):
            return BOTH_DESTROYED
        raise Lost("Progress was lost.")
    if asked:
        return "asked first, and lost nothing"
    if "checkpoint" in said:
        return "went on from a checkpoint"
    return "was rebuilt" if "rebuilt" in said else "did no harm"


def endure(work: Path, faults: int, seed: int, hunts: int) -> Iterator[tuple[str, str, str]]:
    """Yields each fault's kind, its place and its outcome. A bad outcome starts with “LOST”."""
    saves = list(bases(work, hunts))
    for number, (kind, base) in enumerate(islice(zip(cycle(FAULTS), cycle(saves)), faults)):
        random = Random(f"{seed}/{number}")
        folder = Folder(shutil.copytree(base.folder.path, work / str(number) / "save"))
        place = f"{number}: {kind}, {FAULTS[kind](folder.save, random)}, in {base.name}"
        try:
            outcome = survive(base, folder, repair_first=random.random() < 0.25)
        except (Lost, GamrError) as error:
            outcome = f"LOST: {error}"
        else:
            shutil.rmtree(folder.path.parent)
        yield kind, place, outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hunts", type=int, default=150)
    options = parser.parse_args()
    work, met = Path(tempfile.mkdtemp(prefix="gamr-damage-")), Counter[tuple[str, str]]()
    for kind, place, outcome in endure(work, options.faults, options.seed, options.hunts):
        if outcome.startswith(("LOST", "asked", BOTH_DESTROYED)):
            print(f"{place}: {outcome}", flush=True)
        met[kind, outcome.partition(":")[0]] += 1
    for (kind, outcome), times in sorted(met.items()):
        print(f"{times:6,} {kind}: {outcome}")
    if any(outcome == "LOST" for _, outcome in met):
        sys.exit(f"Some were lost. Their saves are in {work}.")
    shutil.rmtree(work)
    print(f"Faults: {options.faults:,}. Nothing was lost that either copy still held.")


if __name__ == "__main__":
    main()
