"""A new checkout, and the scripts that a player runs in it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WITHOUT_WAYLAND = """#!/bin/sh
case $1 in */libqwayland.so) echo "libwayland-cursor.so.0 => not found" ;; esac
"""


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_git_for_windows_changes_the_line_ends_of_its_own_scripts_only(tmp_path):
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    names = ["pyproject.toml.template", "rules.json", "play", "play.cmd"]
    for name in names:
        (tmp_path / name).write_bytes(b"line\n")
    for words in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=new/"]):
        command = ["git", "-c", "core.autocrlf=true", *words]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert [name for name in names if b"\r" in (tmp_path / "new" / name).read_bytes()] == names[-1:]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")
@pytest.mark.parametrize("x_display", ["", ":0"])
def test_on_wayland_alone_play_names_waylands_libraries(tmp_path, x_display):
    for name in ("scripts", "packaging"):
        shutil.copytree(ROOT / name, tmp_path / name)
    programs = tmp_path / ".venv/bin"
    programs.mkdir(parents=True)
    for path, text in {
        tmp_path / "scripts/setup-venv": "#!/bin/sh",
        programs / "apt-get": "#!/bin/sh",
        programs / "gamr": "#!/bin/sh\necho playing",
        programs / "ldd": WITHOUT_WAYLAND,
    }.items():
        path.write_text(text)
        path.chmod(0o700)
    env = {"PATH": f"{programs}:{os.environ['PATH']}", "WAYLAND_DISPLAY": "w", "DISPLAY": x_display}
    done = subprocess.run(
        [tmp_path / "scripts/play"], env=env, input="", capture_output=True, text=True
    )
    assert done.stdout == ("playing\n" if x_display else "")
    assert ("libwayland-client0 libwayland-cursor0" in done.stderr) == (not x_display)
