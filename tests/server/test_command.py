import re
import subprocess
import sys
from pathlib import Path

import pytest

from app.cli.main import run
from app.core.errors import Refusal
from app.play.arcade.catalog import built_in

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    save = tmp_path_factory.mktemp("serve") / "save"
    command = [sys.executable, "-m", "app", "--data-dir", save, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            yield re.search(rb"http://127\.0\.0\.1:(\d+)", process.stdout.readline())[1].decode()
        finally:
            process.terminate()
    assert not save.exists()


@pytest.mark.parametrize("game", built_in())
def test_the_example_client_finishes(port, game):
    command = [sys.executable, "-I", "-S", ROOT / "examples/client.py", game, "--port", port]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.match(r"Example: \d+\n", done.stdout)
    assert len(done.stdout.splitlines()) == built_in()[game].players[0]


def test_a_busy_port_names_the_fix(port, tmp_path, monkeypatch):
    monkeypatch.setattr("os.strerror", lambda _: "Unknown error")  # as on Windows
    with pytest.raises(Refusal, match=r"already in use\): choose another with --port"):
        run(["--data-dir", str(tmp_path), "serve", "--port", port])
