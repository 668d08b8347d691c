"""Compiled libraries that PyInstaller does not find for itself, as (file, folder in the bundle)."""

import re
from importlib.metadata import distribution

_SDL = re.compile(r"sdl2dll/dll/(lib)?SDL2[-.]")  # not its mixer, fonts or pictures


def private_dlls(packages: list[str]) -> list[tuple[str, str]]:
    """A Windows wheel looks only in its own `.libs`, but PyInstaller keeps one DLL of each name."""
    return [
        found for name in packages for found in _files(name, re.compile(r"[^/]+\.libs/.*\.dll$"))
    ]


def sdl() -> list[tuple[str, str]]:
    """It is loaded by its path, so nothing links to it."""
    return _files("pysdl2-dll", _SDL)


def _files(package: str, pattern: re.Pattern[str]) -> list[tuple[str, str]]:
    return [
        (str(file.locate()), file.parent.as_posix())
        for file in distribution(package).files or []
        if pattern.match(file.as_posix())
    ]
