"""Mending a save. Whatever is replaced is kept in the backups folder first."""

from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from app.content.rulesets import classic
from app.core.errors import DamagedSave, GamrError, KeyTrouble, SaveError, TooNew
from app.ledger import chain
from app.ledger.identity import Identity
from app.play.saves.keys import key_for, mint_key
from app.play.saves.remains import read_scratch
from app.play.saves.salvage import Salvage, salvage
from app.play.saves.standing import Setback, Standing, note
from app.poc.model.engine import apply
from app.poc.model.state import Changes, Memory
from app.poc.registry import TABLES
from app.store import checksums, left_backups, scratch
from app.store.database import Database, is_garbled_as_read_only
from app.store.folder import Folder
from app.store.open_save import creating, has_flipped_version, version_of
from app.store.replacement import Overtaken, mark, put_in_place, workshop
from app.verify import entries
from app.verify.checkpoint import Checkpoint
from app.verify.log import Progress

_TRIES = 3


def repair(
    folder: Folder,
    now: datetime,
    progress: Progress | None = None,
    *,
    failed: bool = False,
    go_back: bool = False,
    new_key: bool = False,
) -> GamrError:
    """Rebuilds the save from whatever still holds it. Returns what to tell the player.

    `failed` says that the save has just failed in play, so it is rebuilt even if it looks sound.
    Without `go_back`, a repair that would lose progress raises `Setback`. Without `new_key`, one
    that needs a lost key raises `KeyTrouble`.
    """
    attempt = partial(_repair, folder, now, progress, failed, go_back, new_key)
    for _ in range(_TRIES - 1):
        with suppress(Overtaken):
            return attempt()
    return attempt()


def _repair(
    folder: Folder,
    now: datetime,
    progress: Progress | None,
    failed: bool,
    go_back: bool,
    new_key: bool,
) -> GamrError:
    before = mark(folder)
    looks_sound = passes_checks(folder.save, doubt_version=not failed)
    found, work = _salvage(folder, progress), read_scratch(folder.save)
    if looks_sound and found.intact and None not in work.values() and not failed:
        return GamrError("The save is sound, and nothing was changed.")
    if found.behind and not go_back:
        raise _setback(folder, found)

    def signer() -> Identity:
        try:
            return signing_key(folder, found)
        except KeyTrouble:
            if not new_key:
                raise
            return mint_key(folder, now)

    with workshop(folder) as spare:
        standing = build(spare, found, {} if found.behind else work, signer, now)
        aside, fresh = put_in_place(folder, spare.save, "repair", now, before)
        settle(folder, standing, fresh if found.behind else None)
    return _outcome(found, aside)


def passes_checks(path: Path, *, doubt_version: bool = False) -> bool:
    """The checks that need no replay. Raises for a save from a later version."""
    with suppress(DamagedSave):
        if path.exists() and not is_garbled_as_read_only(path):
            with closing(Database(path)) as database:
                if doubt_version and has_flipped_version(database):
                    return False
                version_of(database)
                checksums.check(database)
                return True
    return False


def build(
    spare: Folder,
    found: Salvage,
    work: dict[str, Any],
    signer: Callable[[], Identity],
    now: datetime,
) -> Standing:
    """Writes a new save in `spare`. `signer` is only asked if it needs a checkpoint."""
    events, state = found.events, found.state
    if not found.replays:
        identity, rules, seq = signer(), classic(), state.player.events
        checkpoint = Checkpoint.of(state, events.values())
        data = entries.write(rules.id, checkpoint, (), bot=False)
        last = next(reversed(events.values()), None)
        events = events | {seq: chain.seal(identity, seq, last, now, checkpoint.type, data)}
        state = Memory()
        state.commit(apply(rules, state, identity.did, checkpoint).changes)
    with creating(spare) as save:
        save.extend(events, every_row(state))
        for key, body in work.items():
            if body is not None:
                scratch.write(save.database, key, body)
        return Standing.of(state.player, save.head.last)


def settle(folder: Folder, standing: Standing, leaving_for: Path | None) -> None:
    """After a replacement. `leaving_for` is the one backup that is not of a history now left."""
    note(folder, standing)
    if leaving_for:
        others = [each for each in left_backups.newest_first(folder) if each != leaving_for]
        left_backups.leave(folder, others)


def signing_key(folder: Folder, found: Salvage) -> Identity:
    """That of the newest event. If the log's end is lost, the key may have changed there."""
    last = found.events.get(found.state.player.events - 1)
    if last:
        return key_for(folder, chain.open_event(last).iss)
    with suppress(KeyTrouble):
        if found.events:
            return key_for(folder, chain.open_event(found.events[max(found.events)]).iss)
    return Identity.read(folder.key)


def every_row(state: Memory) -> Changes:
    return {table: dict(state.rows(table)) for table in TABLES}


def _salvage(folder: Folder, progress: Progress | None) -> Salvage:
    try:
        found = salvage(folder, progress)
    except TooNew as error:
        raise SaveError(
            "The save {path} holds an action that this version cannot replay, and has been left "
            "untouched: update Gamr, or restore a backup. {why}",
            path=folder.save,
            why=error,
        ) from error
    if found is None:
        raise SaveError(
            "The save {path} is damaged or missing, and has been left untouched, as there is no "
            "good backup of it: pick another with “gamr restore”, or move its whole folder away "
            "to start again.",
            path=folder.save,
        )
    return found


def _setback(folder: Folder, found: Salvage) -> Setback:
    if found.latest:
        return Setback(
            "The save {path} is damaged or missing, and only an older state can be had, so "
            "nothing was changed. You had: {ahead}. You would go back to: {behind}. Restore a "
            "newer backup, or accept this with “gamr repair --go-back”.",
            ahead=found.latest,
            behind=found.standing,
            path=folder.save,
        )
    return Setback(
        "The save {path} is damaged or missing, and Gamr cannot tell how far it had got, so "
        "nothing was changed. You would go back to: {behind}. Restore a newer backup, or accept "
        "this with “gamr repair --go-back”.",
        ahead=None,
        behind=found.standing,
        path=folder.save,
    )


def _outcome(found: Salvage, aside: Path | None) -> GamrError:
    if found.behind:
        told = GamrError("You are back at: {standing}.", standing=found.standing.in_words())
    elif not found.replays:
        told = GamrError(
            "Part of your log was damaged. You keep everything, and the log goes on from a "
            "signed checkpoint."
        )
    elif aside:
        told = GamrError("Your save was damaged, and has been rebuilt with nothing lost.")
    else:
        told = GamrError("Your save was missing, and is back from a backup with nothing lost.")
    if not aside:
        return told
    return GamrError("{told} The damaged file was set aside as {aside}.", told=told, aside=aside)
