"""Every table on the server. Only the event loop's thread touches them, so nothing is locked."""

import logging
import time
from collections.abc import Mapping

from app.arcade.game import ArcadeGame
from app.server.errors import Denied
from app.server.limits import MOST_TABLES
from app.server.schemas import NewSession
from app.server.seating import Clock
from app.server.session import Table


class Lobby:
    def __init__(
        self, arcade_games: Mapping[str, ArcadeGame], clock: Clock = time.monotonic
    ) -> None:
        self.arcade_games, self._clock = arcade_games, clock
        self._tables: dict[str, Table] = {}

    def open(self, asked: NewSession) -> Table:
        if asked.game not in self.arcade_games:
            raise Denied(
                "unknown_game", "There is no game “{id}”: /api/games lists them.", id=asked.game
            )
        table = Table(self.arcade_games[asked.game], asked, self._clock)
        self.tick()
        if len(self._tables) >= MOST_TABLES:
            finished = [each for each in self._tables.values() if each.status == "finished"]
            if not finished:
                raise Denied("too_many_tables", "All {most} tables are in use.", most=MOST_TABLES)
            self._clear(min(finished, key=lambda each: each.expires))
        self.add(table)
        return table

    def add(self, table: Table) -> None:
        self._tables[table.id] = table

    def table(self, table_id: str) -> Table:
        self.tick()
        if table_id not in self._tables:
            raise Denied(
                "unknown_session", "There is no such table: it expired, or the server stopped."
            )
        return self._tables[table_id]

    def waiting(self) -> list[Table]:
        self.tick()
        return [table for table in self._tables.values() if table.status == "waiting"]

    def tick(self) -> None:
        """Fires the deadlines that have passed, and clears the tables that have expired."""
        for table in list(self._tables.values()):
            if table.has_expired():
                self._clear(table)
                continue
            try:
                table.tick()
            except Exception:  # a fault in one guest game must not stop every other table
                logging.getLogger("gamr").exception("A table of %s failed.", table.arcade_game.name)
                self._clear(table)

    def close(self) -> None:
        for table in list(self._tables.values()):
            self._clear(table)

    def _clear(self, table: Table) -> None:
        del self._tables[table.id]
        table.wake()
