"""How the rules see a save. They read a `State` and write to a `Draft` laid over it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from app.core.errors import DamagedSave, Refusal
from app.poc.model.cards import Fighter
from app.poc.model.facts import Fact
from app.poc.model.ruleset import Ruleset
from app.poc.model.tables import LIBRARY, PLAYER, PLAYER_KEY, Player, Row, Table

Changes = dict[Table[Any], dict[str, Any]]  # a row of None is a removal


class State(ABC):
    """Read-only. Rules fetch rows by key, so an action's cost does not grow with the save."""

    @abstractmethod
    def get(self, table: Table[Row], key: str) -> Row | None: ...

    @abstractmethod
    def rows(self, table: Table[Row]) -> Mapping[str, Row]: ...

    @property
    def player(self) -> Player:
        player = self.get(PLAYER, PLAYER_KEY)
        if player is None:
            raise DamagedSave("The save has no player: “gamr repair” rebuilds it from the log.")
        return player

    def fighter(self, card_id: str) -> Fighter:
        fighter = self.get(LIBRARY, card_id)
        if fighter is None:
            raise Refusal("There is no “{id}” in your library.", id=card_id)
        return fighter

    def active_fighter(self) -> Fighter:
        active = self.player.active
        if active is None:
            raise Refusal("Pick a starter first.")
        if fighter := self.get(LIBRARY, active):
            return fighter
        raise DamagedSave("The active fighter is missing: “gamr repair” rebuilds the library.")


def merge(rows: dict[str, Row], changed: Mapping[str, Row | None]) -> dict[str, Row]:
    """Applies changed rows to `rows` in place. None removes one."""
    for key, row in changed.items():
        if row is None:
            rows.pop(key, None)
        else:
            rows[key] = row
    return rows


class Memory(State):
    """A save with no file, for replays and simulations."""

    def __init__(self) -> None:
        self._tables: dict[Table[Any], dict[str, Any]] = {}

    def get(self, table: Table[Row], key: str) -> Row | None:
        rows = self._tables.get(table)
        return rows.get(key) if rows else None

    def rows(self, table: Table[Row]) -> Mapping[str, Row]:
        return self._tables.get(table, {})

    def commit(self, changes: Changes) -> None:
        for table, changed in changes.items():
            merge(self._tables.setdefault(table, {}), changed)


class Draft(State):
    """One action's changes and facts. A refusal throws it away, so the save is untouched."""

    def __init__(self, rules: Ruleset, base: State, did: str) -> None:
        self.rules = rules
        self.did = did
        self.changes: Changes = {}
        self.facts: list[Fact] = []
        self._base = base

    def get(self, table: Table[Row], key: str) -> Row | None:
        changed: Mapping[str, Row | None] | None = self.changes.get(table)
        return changed[key] if changed and key in changed else self._base.get(table, key)

    def rows(self, table: Table[Row]) -> Mapping[str, Row]:
        rows = self._base.rows(table)
        return merge(dict(rows), self.changes[table]) if table in self.changes else rows

    def put(self, table: Table[Row], key: str, row: Row | None) -> None:
        self.changes.setdefault(table, {})[key] = row

    def update_player(self, **fields: object) -> None:
        self.put(PLAYER, PLAYER_KEY, replace(self.player, **fields))

    def tell(self, *facts: Fact) -> None:
        self.facts += facts
