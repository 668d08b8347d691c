"""The controller. Every action, from the window or the command line, passes through `emit`."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

from app.content.rulesets import classic, rules_for
from app.core.errors import DamagedSave, GamrError, Refusal, SaveError
from app.ledger import chain
from app.ledger.identity import Identity
from app.play.saves.displaced import Displaced, keep_displaced
from app.play.saves.keys import is_lost, key_for, mint_key
from app.play.saves.standing import Standing, note
from app.poc.model.engine import Applied, Begin, Command, Rekey, apply
from app.poc.model.tables import Player, Table
from app.poc.registry import TABLES
from app.store import left_backups
from app.store.database import copy_save, damaged
from app.store.folder import Folder
from app.store.open_save import creating, open_save
from app.store.save import Head, Save
from app.verify import entries

Clock = Callable[[], datetime]
Listener = Callable[[frozenset[Table[Any]]], None]


def local_time() -> datetime:
    return datetime.now().astimezone()


class Game:
    """One player's save, made on first use. `seed` fixes the luck of a new save."""

    def __init__(
        self,
        folder: Folder,
        clock: Clock = local_time,
        seed: str | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        """`progress` follows the one replay that a save of release 1 needs."""
        self.folder = folder
        self.clock = clock
        self.rules = classic()
        self.listeners: list[Listener] = []
        self.actions = 0  # saved through this object
        self.displaced: Displaced | None = None  # until the player has been told
        self._identity: Identity | None = None
        self._signer: tuple[str, str] | None = None  # the newest token, and who signed it
        self._acted_on: Head | None = None  # the head that our last action followed
        self._kept_at: Head | None = None
        if not (folder.save.exists() or folder.has_backups):
            with creating(folder) as save:
                Identity.mint().write(folder.key)
                self._append(save, Identity.read(folder.key), _begin(seed))
        self.save = self._open(progress)

    @property
    def player(self) -> Player:
        return self.save.player

    @property
    def did(self) -> str:
        """Who signed the newest event. It needs no key file."""
        length, last = self.save.head
        if last is None:
            raise damaged(self.folder.save)
        if self._signer is None or self._signer[0] != last:
            try:
                self._signer = last, chain.signer(length - 1, last)
            except chain.BadEvent as error:
                raise damaged(self.folder.save) from error
        return self._signer[1]

    @property
    def identity(self) -> Identity:
        if self._identity is None or self._identity.did != self.did:
            self._identity = key_for(self.folder, self.did)
        return self._identity

    def emit(
        self, command: Command, *, bot: bool = False, also: Callable[[], None] | None = None
    ) -> Applied:
        """Runs the rules, saves the signed event with its rows in one transaction, then tells.

        `also` runs inside that transaction.
        """
        seen = self.save.head
        try:
            try:
                outcome = self._commit(command, bot, also)
            except SaveError as error:
                if isinstance(error, DamagedSave) and self.save.mend:
                    self.save.mend()
                elif not self.save.database.replaced:
                    raise
                outcome = self._commit(command, bot, also)
        except Refusal:
            if self.save.head != seen:
                self._tell(frozenset(TABLES))
            raise
        self._saved(frozenset(outcome.changes if self._acted_on == seen else TABLES))
        return outcome

    def why_not(self, command: Command) -> Refusal | None:
        """The refusal that `emit` would raise, without acting."""
        try:
            apply(rules_for(command, self.save), self.save, self.did, command)
        except Refusal as refusal:
            return refusal
        return None

    def catch_up(self) -> bool:
        """Whether another process has played on this save, or replaced it. Listeners are told."""
        seen = self.save.head
        if self.save.database.touched:
            self._follow()
        self.save.catch_up()
        if overtaken := self.save.head != seen:
            self._tell(frozenset(TABLES))
        return overtaken

    def history(self, start: int = 0, stop: int | None = None) -> Iterator[entries.Entry]:
        """Events that were lost to damage are left out."""
        for seq, token in self.save.events(start, stop):
            yield entries.read(chain.read(seq, token))

    def reset(self) -> Path:
        """Starts a new chain under the same identity. Returns the backup of the old one."""
        backup = self.folder.new_backup("before-reset", self.clock())
        with self._writing():
            identity = self.identity
            copy_save(self.folder.save, backup)
            self.save.erase()
            self._append(self.save, identity, _begin(None))
        with suppress(OSError):  # the backup's name says as much
            left_backups.leave(self.folder, left_backups.newest_first(self.folder))
        self._saved(frozenset(TABLES))
        return backup

    def rekey(self) -> str:
        """Carries the log on when its key is lost. A key that does not fit is kept in backups."""
        with self._writing():
            if not is_lost(self.folder, self.did):
                raise Refusal("Your key is fine, so there is no need for a new one.")
            self._check_in_step()
            self._append(self.save, mint_key(self.folder, self.clock()), Rekey())
        self._saved(frozenset(TABLES))
        return self.did

    def repair_on_damage(self, tell: Callable[[GamrError], object]) -> None:
        """From now on, damage is mended where it is met, if that loses nothing."""

        def mend() -> None:
            from app.play.saves.repair import repair

            tell(repair(self.folder, self.clock(), failed=True))
            self.save.reconnect(self._open().database)

        self.save.mend = mend

    def reopen(self) -> None:
        """After a repair or a restore, which may have put a new file in the old one's place."""
        self.save.reconnect(self._open().database)
        self._tell(frozenset(TABLES))

    def for_another_thread(self) -> "Game":
        """The same save through a connection of its own. Call this on that thread."""
        return Game(self.folder, self.clock)

    def close(self) -> None:
        self.save.close()

    def _open(self, progress: Callable[[int, int], None] | None = None) -> Save:
        def vouch_for(save: Save) -> None:
            from app.play.saves.verify import vouch

            vouch(save, progress)

        return open_save(self.folder, self.clock(), vouch_for)

    def _follow(self) -> None:
        """Opens the file afresh, as nothing that SQLite remembers of it can be trusted."""
        if self.save.database.replaced and self._kept_at != self.save.head:
            with suppress(SaveError, OSError):
                kept = keep_displaced(self.save, self.folder, self.clock())
                self.displaced, self._kept_at = kept or self.displaced, self.save.head
        self.save.reconnect(self._open().database)

    def _writing(self) -> AbstractContextManager[None]:
        if self.save.database.touched or self.save.database.refusal:
            self._follow()
        return self.save.writing()

    def _commit(self, command: Command, bot: bool, also: Callable[[], None] | None) -> Applied:
        with self._writing():
            self._check_in_step()
            self._acted_on = self.save.head
            outcome = self._append(self.save, self.identity, command, bot)
            if also:
                also()
        return outcome

    def _check_in_step(self) -> None:
        """The rows count the events that led to them, so a log that lost its end shows."""
        if self.player.events != self.save.head.length:
            raise damaged(self.folder.save)

    def _saved(self, changed: frozenset[Table[Any]]) -> None:
        self.actions += 1
        note(self.folder, Standing.of(self.player, self.save.head.last, self.clock()))
        self._tell(changed)

    def _append(
        self, save: Save, identity: Identity, command: Command, bot: bool = False
    ) -> Applied:
        rules = rules_for(command, save)
        outcome = apply(rules, save, identity.did, command)
        data = entries.write(rules.id, command, outcome.facts, bot)
        token = chain.seal(identity, *save.head, self.clock(), command.type, data)
        save.append(token, outcome.changes)
        self._signer = token, identity.did
        return outcome

    def _tell(self, changed: frozenset[Table[Any]]) -> None:
        for listener in self.listeners:
            listener(changed)


def _begin(seed: str | None) -> Begin:
    return Begin(seed or secrets.token_hex(16))


def today(game: Game) -> date:
    """The date by the player's clock."""
    return game.clock().date()
