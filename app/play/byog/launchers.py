"""Finding the launchers on this computer. It only reads, and only when the player asks."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from os.path import isfile
from pathlib import Path
from typing import NamedTuple

from app.byog.decoding import read_text
from app.byog.readers import steam
from app.core.errors import BadInput
from app.play.byog.import_plan import Launcher

_HEROIC_LISTS = (
    *(f"store_cache/{store}_library.json" for store in ("legendary", "gog", "nile", "zoom")),
    *("sideload_apps/library.json", "lib-cache/library.json", "gog_store/library.json"),
)
_PLAYLIST_FOLDER = re.compile(r'^playlist_directory\s*=\s*"(.+)"', re.MULTILINE)
_NOT_GAMES = ("content_image", "content_music", "content_video")  # RetroArch's other histories


class _Folders(NamedTuple):
    steam: list[Path]
    heroic: list[Path]
    lutris: list[Path]
    retroarch: list[Path]


def find_launchers(
    system: str = sys.platform, environment: Mapping[str, str] = os.environ
) -> list[Launcher]:
    folders = _usual_folders(system, environment)
    libraries = (each for root in folders.steam for each in steam.libraries(root))
    heroic = (folder / name for folder in folders.heroic for name in _HEROIC_LISTS)
    found = {
        "Steam": (each for folder in libraries for each in steam.manifests_in(folder)),
        "Heroic": heroic,
        "Lutris": (folder / "pga.db" for folder in folders.lutris),
        "RetroArch": (each for folder in folders.retroarch for each in _playlists(folder)),
    }
    return [Launcher(name, files) for name, paths in found.items() if (files := _real(paths))]


def _usual_folders(system: str, environment: Mapping[str, str]) -> _Folders:
    def folder(variable: str, otherwise: Path | str) -> Path:
        return Path(environment.get(variable) or otherwise)

    home = folder("USERPROFILE" if system == "win32" else "HOME", Path.home())
    lutrises: list[Path] = []
    if system == "win32":
        roaming = folder("APPDATA", home / "AppData/Roaming")
        drive = Path(environment.get("SYSTEMDRIVE", "C:") + "/")
        programs = ("PROGRAMFILES(X86)", "Program Files (x86)"), ("PROGRAMFILES", "Program Files")
        steams = [folder(name, drive / usual) / "Steam" for name, usual in programs]
        heroics = [roaming / "heroic"]
        retroarchs = [roaming / "RetroArch", drive / "RetroArch-Win64", drive / "RetroArch"]
        steams += _steam_in_registry()
    elif system == "darwin":
        support = home / "Library/Application Support"
        steams, heroics = [support / "Steam"], [support / "heroic"]
        retroarchs = [support / "RetroArch", home / "Documents/RetroArch"]
    else:
        config = folder("XDG_CONFIG_HOME", home / ".config")
        data, flatpak = folder("XDG_DATA_HOME", home / ".local/share"), home / ".var/app"
        steams = [
            *(data / "Steam", home / ".steam/steam", home / ".steam/debian-installation"),
            flatpak / "com.valvesoftware.Steam/.local/share/Steam",
            flatpak / "com.valvesoftware.Steam/data/Steam",
            home / "snap/steam/common/.local/share/Steam",
        ]
        heroics = [config / "heroic", flatpak / "com.heroicgameslauncher.hgl/config/heroic"]
        lutrises = [data / "lutris", flatpak / "net.lutris.Lutris/data/lutris"]
        retroarchs = [
            config / "retroarch",
            flatpak / "org.libretro.RetroArch/config/retroarch",
            home / "snap/retroarch/current/.config/retroarch",
        ]
    retroarchs += [each / "steamapps/common/RetroArch" for each in steams]
    return _Folders(steams, heroics, lutrises, retroarchs)


def _steam_in_registry() -> list[Path]:
    if sys.platform == "win32":
        import winreg

        with (
            suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Valve\Steam") as key,
        ):
            return [Path(winreg.QueryValueEx(key, "SteamPath")[0])]
    return []


def _playlists(folder: Path) -> Iterator[Path]:
    places = [folder / "playlists"]
    for settings in (folder / "retroarch.cfg", folder / "config/retroarch.cfg"):
        with suppress(BadInput):
            for said in _PLAYLIST_FOLDER.findall(read_text(settings)):
                # A colon stands for RetroArch's own folder.
                inside = folder / said[1:].lstrip("/\\")
                places.append(inside if said[0] == ":" else Path(os.path.expanduser(said)))  # noqa: PTH111
    for place in places:
        with suppress(OSError):
            playlists = sorted(place.glob("*.lpl"))
            yield from (each for each in playlists if not each.name.startswith(_NOT_GAMES))


def _real(paths: Iterable[Path]) -> list[Path]:
    """Those that are there, once each however many links lead to them."""
    return list(dict.fromkeys(each.resolve() for each in paths if isfile(each)))  # noqa: PTH113
