"""Checks a save: its log, and its rows against that log."""

from contextlib import closing

from app.core.errors import BadInput
from app.play.game import local_time
from app.poc.model.state import Memory
from app.poc.registry import TABLES
from app.store.folder import Folder
from app.store.open_save import open_save
from app.verify.log import Progress, Verdict, replay


def verify_save(folder: Folder, progress: Progress | None = None) -> Verdict:
    """Uses a connection of its own, so it can run on any thread while the game goes on."""
    if not folder.save.exists():
        raise BadInput("There is no save in {folder} yet.", folder=folder.path)
    with closing(open_save(folder, local_time())) as save:
        with save.snapshot():
            saved = {table: save.rows(table) for table in TABLES}
        replayed = Memory()
        verdict = replay(save.tokens(), save.head.length, replayed, progress)
    if verdict.fault:
        return verdict
    for table, rows in saved.items():
        expected = replayed.rows(table)
        if rows != expected:
            key = min(key for key in {*rows, *expected} if rows.get(key) != expected.get(key))
            fault = BadInput(
                "The log holds, but the row “{key}” in the {table} table is not what it gives.",
                key=key,
                table=table.name,
            )
            return Verdict(verdict.events, verdict.rekeys, fault)
    return verdict
