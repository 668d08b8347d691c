"""The event that carries a save past damage in its log, by signing its rows as they stand."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import msgspec

from app.core.errors import BadInput, TooNew
from app.ledger import chain
from app.ledger.encoding import b64
from app.poc.model.engine import Command
from app.poc.model.state import Draft, State
from app.poc.model.tables import PLAYER, PLAYER_KEY
from app.poc.registry import TABLES, read_occasion


class Transcript:
    """The SHA-256 of a log as it is exported: each token, then a line feed."""

    def __init__(self, tokens: Iterable[str] = ()) -> None:
        self._hash = sha256()
        for token in tokens:
            self.add(token)

    def add(self, token: str) -> None:
        self._hash.update(f"{token}\n".encode())

    def digest(self) -> str:
        return b64(self._hash.digest())


class Checkpoint(Command, frozen=True):
    """Only a repair signs one, so it is not among the commands of `registry`."""

    type = chain.CHECKPOINT
    kept: str  # the `Transcript` of every event that stands before it
    rows: dict[str, dict[str, Any]]  # by table, then by key

    @classmethod
    def of(cls, state: State, tokens: Iterable[str]) -> "Checkpoint":
        rows = {table.name: dict(found) for table in TABLES if (found := state.rows(table))}
        return cls(Transcript(tokens).digest(), msgspec.to_builtins(rows))

    def run(self, draft: Draft) -> None:
        """A table that it does not name is empty, and a field that a row lacks has its default."""
        if not set(self.rows) <= {table.name for table in TABLES}:
            raise TooNew("It is not an action that this version of Gamr knows.")
        if PLAYER_KEY not in self.rows.get(PLAYER.name, {}):
            raise BadInput("It holds no player.")
        for table in TABLES:
            for key in list(draft.rows(table)):
                draft.put(table, key, None)
            for key, row in self.rows.get(table.name, {}).items():
                try:
                    draft.put(table, key, msgspec.convert(row, table.row, dec_hook=read_occasion))
                except msgspec.ValidationError as error:
                    raise TooNew("It is not an action that this version of Gamr knows.") from error
