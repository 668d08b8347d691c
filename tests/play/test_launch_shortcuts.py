import subprocess
import sys

from app.play.arcade import catalog


def test_a_package_that_offers_a_game_is_looked_at(tmp_path, monkeypatch, caplog):
    info = tmp_path / "visitor-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: visitor\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[gamr.games]\nvisitor = builtins:object\n")
    monkeypatch.syspath_prepend(tmp_path)
    catalog.guests.__wrapped__()
    assert "“visitor” is left out: it is not an Engine" in caplog.text


def test_reading_a_save_needs_no_sqlalchemy(game, folder):
    script = (
        "import sys; from app.play.game import Game; from app.store.folder import Folder\n"
        "print(Game(Folder.at(sys.argv[1])).player.gold, 'sqlalchemy' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script, folder.path], text=True)
    assert said.split() == [str(game.player.gold), "False"]


def test_opening_the_window_loads_nothing_of_live_play(game, folder):
    command = [sys.executable, "-X", "importtime", "-m", "app", "--data-dir", folder.path]
    done = subprocess.run([*command, "--smoke-test"], capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "app.ui.shell.window" in loaded
    assert not loaded & {"app.server", "app.ui.live.visit", "fastapi", "uvicorn", "wakepy"}
