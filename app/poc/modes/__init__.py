"""The reasons to fight. Each is a folder here and a folder of the same name in `app.ui.modes`."""

from types import ModuleType

from app.core.discovery import existing

MODES = ("hunt", "playthrough", "gauntlet", "challenge", "cup", "expedition", "duel")


def mode_modules(file: str, package: str = __name__) -> list[ModuleType]:
    """The module of this name from each mode that has one."""
    return existing(f"{package}.{mode}.{file}" for mode in MODES)
