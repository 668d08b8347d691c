"""How far a save has got, in a player's terms."""

import os
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import msgspec

from app.core.errors import BadInput, DamagedSave, GamrError, SaveError
from app.ledger import chain
from app.poc.model.tables import Player
from app.store.database import Database
from app.store.folder import Folder
from app.store.save import head_of

_NOTE_BYTES = 256
_PLAYER = "SELECT events, owned, best_level, gold FROM player"  # every schema has these


class Standing(msgspec.Struct, frozen=True):
    events: int
    games: int
    best_level: int
    gold: int
    at: datetime | None = None  # of its newest event
    head: str | None = None  # that event's digest

    @classmethod
    def of(cls, player: Player, last: str | None, at: datetime | None = None) -> "Standing":
        """`last` is the newest token. Giving its time saves opening it."""
        head = chain.digest(last) if last else None
        counts = player.events, player.owned, player.best_level, player.gold
        return cls(*counts, at or _time_of(last), head)

    def is_ahead_of(self, other: "Standing") -> bool:
        """On any count but gold, which is spent as play goes on."""
        return (
            self.events > other.events
            or self.games > other.games
            or self.best_level > other.best_level
        )

    @property
    def when(self) -> str:
        return f"{self.at.astimezone():%Y-%m-%d %H:%M}" if self.at else "?"

    def in_words(self) -> GamrError:
        """As an error, so that the sentence that holds it is translated whole."""
        return GamrError(
            "{when}, {count:,} game, best level {level}, {gold:,} gold|"
            "{when}, {count:,} games, best level {level}, {gold:,} gold",
            when=self.when,
            count=self.games,
            level=self.best_level,
            gold=self.gold,
        )


class Setback(SaveError):
    """Going on would lose progress, so the player has to choose to. None is a standing unknown."""

    def __init__(
        self, template: str, /, *, ahead: Standing | None, behind: Standing, **values: object
    ) -> None:
        self.ahead, self.behind = ahead, behind
        known = {"ahead": ahead.in_words()} if ahead else {}
        super().__init__(template, behind=behind.in_words(), **known, **values)


def standing_in(database: Database) -> Standing | None:
    """What a save of any schema says of itself, unchecked."""
    with suppress(DamagedSave, msgspec.ValidationError), database.transaction():
        counts = msgspec.convert(database.read(_PLAYER), tuple[tuple[int, int, int, int]])[0]
        last = None
        with suppress(DamagedSave):
            last = head_of(database).last
        return Standing(*counts, _time_of(last), chain.digest(last) if last else None)
    return None


def standing_at(path: Path) -> Standing | None:
    with suppress(DamagedSave):
        if path.exists():
            with closing(Database(path)) as database:
                return standing_in(database)
    return None


def note(folder: Folder, standing: Standing) -> None:
    """Kept beside the save, so that what is lost with it is known.

    It is only a witness, so it is written over itself and never synced: actions do not wait.
    """
    with suppress(OSError):
        handle = os.open(folder.latest, os.O_WRONLY | os.O_CREAT, 0o600)
        try:
            os.write(handle, msgspec.json.encode(standing).ljust(_NOTE_BYTES))
        finally:
            os.close(handle)


def noted(folder: Folder) -> Standing | None:
    with suppress(OSError, ValueError), folder.latest.open("rb") as file:
        return msgspec.json.decode(file.read(_NOTE_BYTES), type=Standing)
    return None


def _time_of(token: str | None) -> datetime | None:
    with suppress(BadInput):
        return chain.open_event(token).at if token else None
    return None
