import os
import shutil
import subprocess
import sys
from contextlib import nullcontext

import pytest

from app.core.errors import GamrError
from app.play.desktop import url_scheme
from app.store.folder import Folder

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a Linux desktop's files")
THEIRS = (
    "# mine\n[Added Associations]\nimage/png=a.desktop;\n[Default Applications]\na/b=c.desktop\n"
)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "X-Generic")


@pytest.fixture
def entry(tmp_path):
    return tmp_path / "data/applications/gamr.desktop"


@linux
@pytest.mark.parametrize("has_xdg_mime", [True, False])
def test_registering_leaves_other_settings_alone(
    folder, entry, tmp_path, monkeypatch, has_xdg_mime
):
    settings = tmp_path / "config/mimeapps.list"
    settings.parent.mkdir()
    settings.write_text(THEIRS + "x-scheme-handler/gamr=old.desktop\n")
    if not has_xdg_mime:
        monkeypatch.setenv("PATH", "")
    assert not url_scheme.is_registered(folder)
    url_scheme.register(folder)
    url_scheme.register(folder)
    assert url_scheme.is_registered(folder)
    assert settings.read_text().count("x-scheme-handler/gamr=") == 1
    assert f"Exec={sys.executable} -P -m app --data-dir {folder.path} %u\n" in entry.read_text()
    url_scheme.unregister()
    url_scheme.unregister()
    assert (url_scheme.is_registered(folder), entry.exists(), settings.read_text()) == (
        False,
        False,
        THEIRS,
    )


@linux
def test_a_bundle_on_the_usual_folder_needs_no_arguments(entry, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/opt/gamr/gamr")
    url_scheme.register(Folder.at(None))
    assert "Exec=/opt/gamr/gamr %u\n" in entry.read_text()


@linux
@pytest.mark.skipif(not shutil.which("gio"), reason="needs gio")
@pytest.mark.parametrize("data", ["data", "my data"], ids=["by script", "by quoting"])
def test_a_desktop_reads_awkward_paths_back(tmp_path, monkeypatch, data):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / data))
    entry = tmp_path / data / "applications/gamr.desktop"
    program, folder = tmp_path / "my gamr", Folder(tmp_path / 'é "100%" $HOME \\ `x` it\'s')
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    program.chmod(0o700)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))
    url_scheme.register(folder)
    env = {name: value for name, value in os.environ.items() if not name.startswith("DBUS_")}
    said = subprocess.check_output(["gio", "launch", entry, "gamr://c/abc"], text=True, env=env)
    assert said.splitlines() == ["--data-dir", str(folder.path), "gamr://c/abc"]
    url_scheme.unregister()
    assert list(entry.parent.iterdir()) == []


@linux
def test_a_failure_is_plain(folder, tmp_path):
    (tmp_path / "data").write_text("in the way")
    with pytest.raises(GamrError, match="Cannot change what opens"):
        url_scheme.register(folder)
    assert not url_scheme.is_registered(folder)


def test_other_systems_are_told_so(folder, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert not url_scheme.supported()
    with pytest.raises(GamrError, match="Linux and Windows"):
        url_scheme.register(folder)


class Registry:
    """As much of winreg as the handler uses."""

    HKEY_CURRENT_USER, REG_SZ = "HKCU", 1

    def __init__(self):
        self.keys = {}

    def CreateKey(self, root, path):
        parts = path.split("\\")
        for depth in range(3, len(parts) + 1):
            key = self.keys.setdefault("\\".join([root, *parts[:depth]]), {})
        return nullcontext(key)

    def SetValueEx(self, key, name, _reserved, _type, value):
        key[name] = value

    def QueryValue(self, root, path):
        if f"{root}\\{path}" not in self.keys:
            raise FileNotFoundError
        return self.keys[f"{root}\\{path}"].get("", "")

    def DeleteKey(self, root, path):
        self.QueryValue(root, path)
        if any(key.startswith(f"{root}\\{path}\\") for key in self.keys):
            raise PermissionError
        del self.keys[f"{root}\\{path}"]


@pytest.fixture
def registry(monkeypatch):
    Folder.at(None)  # platformdirs picks its system on import
    registry = Registry()
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    return registry


def test_windows_opens_links_with_no_console(registry, folder, tmp_path, monkeypatch):
    (tmp_path / "gamr-window.exe").touch()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gamr.exe"))
    url_scheme.register(folder)
    assert "gamr-window.exe" in registry.keys[r"HKCU\Software\Classes\gamr\shell\open\command"][""]
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gamr-window.exe"))
    assert url_scheme.is_registered(folder)


@pytest.mark.parametrize("place", ["games", "my games"])
@pytest.mark.parametrize("system", [pytest.param("linux", marks=linux), "windows"])
def test_links_are_off_once_gamr_has_moved(request, folder, tmp_path, monkeypatch, system, place):
    if system == "windows":
        request.getfixturevalue("registry")
    monkeypatch.setattr(sys, "executable", str(tmp_path / place / "old/gamr"))
    url_scheme.register(folder)
    assert url_scheme.is_registered(folder)
    assert not url_scheme.is_registered(Folder(tmp_path / "another save"))
    monkeypatch.setattr(sys, "executable", str(tmp_path / place / "new/gamr"))
    assert not url_scheme.is_registered(folder)


def test_windows(registry, folder, monkeypatch):
    monkeypatch.setattr(sys, "executable", r"C:\Program Files\Gamr\gamr.exe")
    assert not url_scheme.is_registered(folder)
    url_scheme.register(folder)
    assert url_scheme.is_registered(folder)
    assert registry.keys[r"HKCU\Software\Classes\gamr"]["URL Protocol"] == ""
    assert registry.keys[r"HKCU\Software\Classes\gamr\shell\open\command"] == {
        "": rf'"C:\Program Files\Gamr\gamr.exe" --data-dir {folder.path} "%1"'
    }
    url_scheme.unregister()
    url_scheme.unregister()
    assert (url_scheme.is_registered(folder), registry.keys) == (False, {})
