"""Makes gamr:// links open Gamr, for the current user on Linux and Windows."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path

from app import files
from app.core.errors import GamrError, Refusal
from app.store.folder import Folder

_ENTRY = "gamr.desktop"
_SCHEME = "x-scheme-handler/gamr"
_DEFAULTS = "[Default Applications]"
_KEYS = [r"Software\Classes\gamr" + tail for tail in ("", r"\shell", r"\shell\open")]
_COMMAND_KEY = _KEYS[-1] + r"\command"


def supported() -> bool:
    return sys.platform in ("linux", "win32")


def register(folder: Folder) -> None:
    with _changing():
        (_register_on_windows if _on_windows() else _register_on_linux)(_command(folder))


def unregister() -> None:
    with _changing():
        if _on_windows():
            winreg = import_module("winreg")
            for key in reversed([*_KEYS, _COMMAND_KEY]):
                with suppress(FileNotFoundError):
                    winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
        else:
            _forget_default()
            _entry_path().unlink(missing_ok=True)
            _script_path().unlink(missing_ok=True)


def is_registered(folder: Folder) -> bool:
    """Whether a link would open this copy of Gamr, where it now is, on this save."""
    command = _command(folder)
    try:
        if _on_windows():
            winreg = import_module("winreg")
            line: str = winreg.QueryValue(winreg.HKEY_CURRENT_USER, _COMMAND_KEY)
            return line == _windows_line(command)
        wanted = _linux_files(command).items()
        return _is_default() and all(_read(path) == text for path, text in wanted)
    except OSError:
        return False


def _on_windows() -> bool:
    return sys.platform == "win32"


@contextmanager
def _changing() -> Iterator[None]:
    if not supported():
        raise Refusal("Gamr can only set up gamr:// links on Linux and Windows.")
    try:
        yield
    except OSError as error:
        why = error.strerror or error
        raise GamrError("Cannot change what opens gamr:// links: {why}.", why=why) from error


def _command(folder: Folder) -> list[str]:
    program = Path(sys.executable)
    if getattr(sys, "frozen", False):
        windowed, options = program.with_name("gamr-window.exe"), []
    else:
        # -P stops a folder named app, wherever the link is clicked, standing in for Gamr.
        windowed, options = program.with_name("pythonw.exe"), ["-P", "-m", "app"]
    # On Windows, the other program of each pair would open a console beside the game.
    command = [str(windowed if windowed.exists() else program), *options]
    return command if folder == Folder.at(None) else [*command, "--data-dir", str(folder.path)]


def _register_on_windows(command: list[str]) -> None:
    winreg = import_module("winreg")
    for path, name, value in (
        (_KEYS[0], "", "URL:Gamr link"),
        (_KEYS[0], "URL Protocol", ""),
        (_COMMAND_KEY, "", _windows_line(command)),
    ):
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, path) as key:
            winreg.SetValueEx(key, name, 0, winreg.REG_SZ, value)


def _windows_line(command: list[str]) -> str:
    return subprocess.list2cmdline(command).replace("%", "%%") + ' "%1"'


def _linux_files(command: list[str]) -> dict[Path, str]:
    """Outside the big desktops xdg-open ignores quotes, so a script holds words that need them."""
    wanted, script = {}, _script_path()
    if any(_exec_word(word) != word for word in command) and _exec_word(str(script)) == str(script):
        wanted[script] = _text(["#!/bin/sh", f'exec {shlex.join(command)} "$@"'])
        command = [str(script)]
    entry = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Gamr",
        "Comment=A collector battler where the creatures are video games",
        f"Exec={' '.join(map(_exec_word, command))} %u",
        "Icon=gamr",
        "Categories=Game;CardGame;",
        f"MimeType={_SCHEME};",
    ]
    return wanted | {_entry_path(): _text(entry)}


def _register_on_linux(command: list[str]) -> None:
    for path, text in _linux_files(command).items():
        _write(path, text)
        if path == _script_path():
            path.chmod(0o700)
    _associations_path().parent.mkdir(parents=True, exist_ok=True)
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(["xdg-mime", "default", _ENTRY, _SCHEME], capture_output=True, timeout=10)
    if not _is_default():
        lines = _associations()
        if _DEFAULTS not in lines:
            lines.append(_DEFAULTS)
        for at in reversed(list(_default_lines(lines))):
            del lines[at]
        lines.insert(lines.index(_DEFAULTS) + 1, f"{_SCHEME}={_ENTRY}")
        _write(_associations_path(), _text(lines))


def _exec_word(word: str) -> str:
    if re.search(r"""[\s"'\\><~|&;$*?#()`]""", word):
        word = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    return word.translate(str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "%": "%%"}))


def _is_default() -> bool:
    lines = _associations()
    return any(_programs(lines[at])[:1] == [_ENTRY] for at in _default_lines(lines))


def _default_lines(lines: list[str]) -> Iterator[int]:
    section = ""
    for at, line in enumerate(lines):
        if line.startswith("["):
            section = line.strip()
        elif section == _DEFAULTS and _programs(line):
            yield at


def _forget_default() -> None:
    lines, kept = _associations(), []
    for line in lines:
        if _ENTRY not in _programs(line):
            kept.append(line)
        elif others := [program for program in _programs(line) if program != _ENTRY]:
            kept.append(f"{_SCHEME}={';'.join(others)};")
    if kept != lines:
        _write(_associations_path(), _text(kept))


def _programs(line: str) -> list[str]:
    """What a line of mimeapps.list offers for gamr:// links."""
    key, _, value = line.partition("=")
    return value.replace(";", " ").split() if key.strip() == _SCHEME else []


def _associations() -> list[str]:
    try:
        return _read(_associations_path()).splitlines()
    except FileNotFoundError:
        return []


def _text(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _read(path: Path) -> str:
    return os.fsdecode(path.read_bytes())


def _write(path: Path, text: str) -> None:
    path = path.resolve()  # settings are often links into a dotfiles folder
    path.parent.mkdir(parents=True, exist_ok=True)
    with files.staged(path) as temporary:
        temporary.write_bytes(os.fsencode(text))
        if path.exists():
            shutil.copymode(path, temporary)


def _entry_path() -> Path:
    return _xdg("XDG_DATA_HOME", ".local/share") / "applications" / _ENTRY


def _script_path() -> Path:
    return _entry_path().with_name("gamr-open-link")


def _associations_path() -> Path:
    return _xdg("XDG_CONFIG_HOME", ".config") / "mimeapps.list"


def _xdg(variable: str, usual: str) -> Path:
    path = Path(os.environ.get(variable, ""))
    return path if path.is_absolute() else Path.home() / usual
