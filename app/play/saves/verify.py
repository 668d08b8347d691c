"""Checks a save: its log, and its rows against that log."""

from app.core.errors import BadInput, DamagedSave
from app.poc.model.state import Memory
from app.poc.registry import TABLES
from app.store import checksums, rows
from app.store.database import damaged
from app.store.folder import Folder
from app.store.open_save import examining
from app.store.save import Save
from app.verify.log import Progress, Verdict, replay


def verify_save(folder: Folder, progress: Progress | None = None) -> Verdict:
    """Changes nothing. It has a connection of its own, so the game can go on meanwhile."""
    if not folder.save.exists():
        raise BadInput("There is no save in {folder} yet.", folder=folder.path)
    with examining(folder.save) as save:
        return _verify(save, progress)


def vouch(save: Save, progress: Progress | None = None) -> None:
    """Raises unless the save verifies."""
    if _verify(save, progress).fault:
        raise damaged(save.database.path)


def _verify(save: Save, progress: Progress | None) -> Verdict:
    database = save.database
    with save.snapshot():
        # Not against their checksums, so that the verdict can name the row.
        saved = {each: rows.decoded(database, each, rows.cells(database, each)) for each in TABLES}
    replayed = Memory()
    verdict = replay(save.tokens(), save.head.length, replayed, progress)
    if verdict.fault:
        return verdict
    for table, found in saved.items():
        expected = replayed.rows(table)
        if found != expected:
            key = min(key for key in {*found, *expected} if found.get(key) != expected.get(key))
            fault = BadInput(
                "The log holds, but the row “{key}” in the {table} table is not what it gives.",
                key=key,
                table=table.name,
            )
            return Verdict(verdict.events, verdict.rekeys, fault, verdict.gaps)
    try:
        checksums.check(database)
        if verdict.events != save.head.length:
            raise damaged(database.path)
    except DamagedSave as error:
        return Verdict(verdict.events, verdict.rekeys, error, verdict.gaps)
    return verdict
