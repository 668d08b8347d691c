"""The controller. Every action, from the window or the command line, passes through `emit`."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

from app.content.rulesets import classic, rules_for
from app.core.errors import DamagedSave, KeyTrouble, Refusal
from app.ledger import chain
from app.ledger.identity import Identity
from app.poc.model.engine import Applied, Begin, Command, Rekey, apply
from app.poc.model.tables import Player, Table
from app.poc.registry import TABLES
from app.store.database import damaged
from app.store.folder import Folder
from app.store.open_save import creating, open_save
from app.store.save import Save
from app.verify import entries

Clock = Callable[[], datetime]
Listener = Callable[[frozenset[Table[Any]]], None]


def local_time() -> datetime:
    return datetime.now().astimezone()


class Game:
    """One player's save, made on first use. `seed` fixes the luck of a new save."""

    def __init__(self, folder: Folder, clock: Clock = local_time, seed: str | None = None) -> None:
        self.folder = folder
        self.clock = clock
        self.rules = classic()
        self.listeners: list[Listener] = []
        self._identity: Identity | None = None
        self._signer: tuple[str, str] | None = None  # the newest token, and who signed it
        if not folder.save.exists():
            if folder.has_backups:
                raise DamagedSave(
                    "The save {path} is missing: “gamr repair” brings it back from its backups.",
                    path=folder.save,
                )
            with creating(folder) as save:
                Identity.mint().write(folder.key)
                self._append(save, Identity.read(folder.key), _begin(seed))
        self.save = open_save(folder, clock())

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
                self._signer = last, chain.read(length - 1, last).iss
            except chain.BadEvent as error:
                raise damaged(self.folder.save) from error
        return self._signer[1]

    @property
    def identity(self) -> Identity:
        if self._identity is None or self._identity.did != self.did:
            self._identity = self._key_for(self.did)
        return self._identity

    def emit(
        self, command: Command, *, bot: bool = False, also: Callable[[], None] | None = None
    ) -> Applied:
        """Runs the rules, saves the signed event with its rows in one transaction, then tells.

        `also` runs inside that transaction.
        """
        overtaken = False
        try:
            with self.save.writing() as overtaken:
                outcome = self._append(self.save, self.identity, command, bot)
                if also:
                    also()
        except Refusal:
            if overtaken:
                self._tell(frozenset(TABLES))
            raise
        self._tell(frozenset(TABLES if overtaken else outcome.changes))
        return outcome

    def why_not(self, command: Command) -> Refusal | None:
        """The refusal that `emit` would raise, without acting."""
        try:
            apply(rules_for(command, self.save), self.save, self.did, command)
        except Refusal as refusal:
            return refusal
        return None

    def catch_up(self) -> bool:
        """Whether another process has played on this save. If so, the listeners are told."""
        overtaken = self.save.catch_up()
        if overtaken:
            self._tell(frozenset(TABLES))
        return overtaken

    def history(self, start: int = 0, stop: int | None = None) -> Iterator[entries.Entry]:
        for seq, token in enumerate(self.save.tokens(start, stop), start):
            yield entries.read(chain.read(seq, token))

    def reset(self) -> Path:
        """Starts a new chain under the same identity. Returns the backup of the old one."""
        backup = self.folder.new_backup("before-reset", self.clock())
        with self.save.writing():
            identity = self.identity
            self.save.database.copy_to(backup)
            self.save.erase()
            self._append(self.save, identity, _begin(None))
        self._tell(frozenset(TABLES))
        return backup

    def rekey(self) -> str:
        """Carries the log on when its key is lost. A key that does not fit is kept in backups."""
        with self.save.writing():
            if self._key_fits():
                raise Refusal("Your key is fine, so there is no need for a new one.")
            if self.folder.key.exists():
                aside = self.folder.new_backup("replaced", self.clock(), ".key")
                aside.parent.mkdir(exist_ok=True)
                self.folder.key.rename(aside)
            Identity.mint().write(self.folder.key)
            self._append(self.save, Identity.read(self.folder.key), Rekey())
        self._tell(frozenset(TABLES))
        return self.did

    def reopen(self) -> None:
        """After a repair or a restore, which may have put a new file in the old one's place."""
        self.save.reconnect(open_save(self.folder, self.clock()).database)
        self._tell(frozenset(TABLES))

    def for_another_thread(self) -> "Game":
        """The same save through a connection of its own. Call this on that thread."""
        return Game(self.folder, self.clock)

    def close(self) -> None:
        self.save.close()

    def _key_for(self, did: str) -> Identity:
        """The key file or, after an older save was restored, the key that was set aside with it."""
        identity = Identity.read(self.folder.key)
        if identity.did == did:
            return identity
        for path in self.folder.backups.glob("*.key"):
            with suppress(KeyTrouble):
                if (identity := Identity.read(path)).did == did:
                    return identity
        raise KeyTrouble(
            "The key file {path} belongs to another save: put back the right one, "
            "or run “gamr rekey” to carry on under a new key.",
            path=self.folder.key,
        )

    def _key_fits(self) -> bool:
        with suppress(KeyTrouble):
            return bool(self._key_for(self.did))
        return False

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
