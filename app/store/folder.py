"""A player's data folder, and where each file lives in it."""

from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from app.core.errors import BadInput


@dataclass(frozen=True)
class Folder:
    path: Path

    @classmethod
    def at(cls, path: Path | str | None) -> "Folder":
        """The given folder, or this user's usual one."""
        if not path:
            from platformdirs import user_data_path

            return cls(user_data_path("gamr", appauthor=False))
        try:
            folder = cls(Path(path).expanduser().absolute())
            folder.save.exists()
        except (OSError, RuntimeError) as error:
            raise BadInput("Gamr cannot use {path} as its data folder.", path=path) from error
        return folder

    @property
    def save(self) -> Path:
        return self.path / "gamr.sqlite3"

    @property
    def key(self) -> Path:
        return self.path / "gamr.key"

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    @property
    def has_backups(self) -> bool:
        return any(self.backups.glob("*.sqlite3"))

    @property
    def latest(self) -> Path:
        return self.path / "latest.json"

    @property
    def left(self) -> Path:
        return self.backups / "left.json"

    @property
    def options(self) -> Path:
        return self.path / "options.json"

    @property
    def errors(self) -> Path:
        return self.path / "errors.log"

    def new_backup(self, reason: str, now: datetime, suffix: str = ".sqlite3") -> Path:
        """A name in the backups folder that is not taken."""
        stem = f"{now:%Y-%m-%d-%H%M%S}-{reason}"
        names = (f"{stem}-{number}" if number else stem for number in count())
        paths = (self.backups / f"{name}{suffix}" for name in names)
        return next(path for path in paths if not path.exists())
