"""Which backups hold a history that the player left, by a restore, a reset or going back."""

from contextlib import suppress
from pathlib import Path

import msgspec

from app import files
from app.store.folder import Folder

_LEAVING = ("-before-restore", "-before-reset")


def newest_first(folder: Folder) -> list[Path]:
    """Every backup, by when it was written, since the clock in its name may have been wrong."""
    found = folder.backups.glob("*.sqlite3")
    return sorted(found, key=lambda path: (_written(path), path.name), reverse=True)


def current(folder: Folder) -> list[Path]:
    """Those of the history that is being played, newest first."""
    left = _names(folder)
    backups = [path for path in newest_first(folder) if path.name not in left]
    # Release 1 kept no list, but it took a backup as the player left.
    for path in backups:
        if any(reason in path.name for reason in _LEAVING):
            return [each for each in backups if _written(each) > _written(path)]
    return backups


def leave(folder: Folder, backups: list[Path]) -> None:
    """A repair may still take an event from these, but never its idea of where play had got to."""
    names = _names(folder) | {path.name for path in backups}
    kept = sorted(name for name in names if (folder.backups / name).exists())
    files.write(folder.left, msgspec.json.encode(kept))


def _names(folder: Folder) -> set[str]:
    with suppress(OSError, ValueError):
        return msgspec.json.decode(folder.left.read_bytes(), type=set[str])
    return set()


def _written(path: Path) -> int:
    with suppress(OSError):  # another process may be thinning them
        return path.lstat().st_mtime_ns
    return 0
