import io
import subprocess
import sys

import pytest

from app.store.folder import Folder

LINK = "gamr://c/abcdef"


@pytest.fixture
def launches(monkeypatch, tmp_path):
    seen = []

    def launch(folder, argument, smoke_test):
        seen.append((folder, argument, smoke_test))
        return 0

    monkeypatch.setattr("app.ui.shell.launch.launch", launch)
    monkeypatch.chdir(tmp_path)
    return seen


@pytest.mark.parametrize("text", [LINK, f"- try <{LINK.upper()}>", LINK + "a" * 9000], ids=len)
def test_a_link_opens_the_window(gamr, launches, folder, text):
    assert gamr(text).code == 0
    assert launches == [(folder, text, False)]


@pytest.mark.parametrize("name", ["card.png", "card"])
def test_a_file_opens_the_window_by_its_whole_path(gamr, launches, tmp_path, name):
    (tmp_path / name).touch()
    assert gamr("--data-dir", "other", name).code == 0
    assert launches == [(Folder(tmp_path / "other"), str(tmp_path / name), False)]


def test_the_smoke_test_takes_a_link(gamr, launches, folder):
    assert gamr("--smoke-test", LINK).code == 0
    assert launches == [(folder, LINK, True)]


def test_a_command_wins_over_a_file_of_its_name(gamr, launches, game, tmp_path):
    (tmp_path / "verify").touch()
    assert (gamr("verify").code, launches) == (0, [])


@pytest.mark.parametrize("word", ["nonsense", "missing.png", "x" * 5000], ids=len)
def test_an_unknown_word_is_a_usage_error(gamr, launches, word):
    assert (gamr(word).code, launches) == (2, [])


def test_a_pipe_gets_utf_8_whatever_the_code_page(gamr, game, monkeypatch):
    pipe = io.BytesIO()
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, "cp1252"))
    assert gamr("name", "東京 Łódź").code == 0
    assert "東京 Łódź" in pipe.getvalue().decode()


def test_an_install_is_checked_for_what_loads_late(gamr, monkeypatch):
    assert gamr("--check-install") == (0, "Everything loads.\n", "")
    monkeypatch.setitem(sys.modules, "re2", None)
    assert "re2" in gamr("--check-install").refusal


def test_a_reader_that_stops_early_gets_no_traceback(folder):
    command = [sys.executable, "-m", "app", "--data-dir", folder.path, "dex", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)
