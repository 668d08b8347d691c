import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from PySide6.QtNetwork import QLocalSocket

from app.core.errors import GamrError
from app.play.desktop import url_scheme
from app.play.links.create import challenge_link
from app.store.folder import Folder
from app.ui.shell.single_instance import MAX_MESSAGE, Instance

WAIT_MS = 60_000
CLAIM = """
import sys
from PySide6.QtCore import QCoreApplication
from app.store.folder import Folder
from app.ui.shell.single_instance import Instance
app, instance = QCoreApplication([]), Instance(Folder.at(sys.argv[1]))
if instance.claim(sys.argv[2]):
    print("window", flush=True)
    instance.received.connect(lambda argument: print(argument, flush=True))
    instance.listen()
    app.exec()
"""
# The real program, saying where it is after each arrival.
WATCHED_GAMR = """
from app.cli.main import main
from app.ui.shell.window import Window
receive = Window.receive
def watched(window, argument):
    receive(window, argument)
    print("refused" if window.overlays else window.place.name, flush=True)
    for notice in window.overlays[:]:  # a link waits while one is open
        notice.dismiss()
Window.receive = watched
main()
"""


@pytest.fixture
def start(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path_factory.mktemp("run")))
    with ExitStack() as stack:

        def start(*command):
            process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def claim(start, folder):
    return lambda argument: start(sys.executable, "-c", CLAIM, folder.path, argument)


@pytest.fixture
def instance(qapp, start, folder):
    with closing(Instance(folder)) as instance:
        assert instance.claim("")
        instance.listen()
        yield instance


@pytest.mark.parametrize("argument", ["", "é\n" * 10_000], ids=["nothing", "long"])
def test_a_second_launch_hands_over(qtbot, instance, claim, argument):
    with qtbot.waitSignal(instance.received, timeout=WAIT_MS) as arrival:
        second = claim(argument)
    assert (arrival.args, second.wait(), second.stdout.read()) == ([argument], 0, "")


def test_each_folder_has_its_own_window_however_it_is_spelt(instance, folder, tmp_path):
    assert Instance(Folder(tmp_path / "x" / ".." / folder.path.name)).address == instance.address
    with closing(Instance(Folder(tmp_path / "other"))) as other:
        assert other.claim("")


@pytest.mark.skipif(sys.platform == "win32", reason="a named pipe has no mode")
def test_only_its_user_can_connect(instance):
    assert Path(instance.address).stat().st_mode & 0o077 == 0


def test_launches_at_once_give_one_window_even_after_a_crash(qtbot, claim):
    crashed = claim("")
    assert crashed.stdout.readline() == "window\n"
    crashed.kill()
    crashed.wait()
    launches = {name: claim(name) for name in "abcd"}
    qtbot.waitUntil(lambda: sum(p.poll() == 0 for p in launches.values()) == 3, timeout=WAIT_MS)
    [(name, window)] = [each for each in launches.items() if each[1].poll() is None]
    heard = {window.stdout.readline().strip() for _ in launches}
    assert heard == {"window", *launches} - {name}


def test_a_crashed_windows_lock_is_not_kept_by_a_process_with_its_id(qapp, start, folder):
    with closing(Instance(folder)) as crashed:
        crashed.claim("")
        lock = Path(crashed._lock.fileName())
        naming_this_process = lock.read_bytes()
    lock.write_bytes(naming_this_process)
    with closing(Instance(folder)) as instance:
        assert instance.claim("", patience=5)


def test_a_window_that_never_answers_is_reported(instance, folder):
    with pytest.raises(GamrError, match="does not answer"):
        Instance(folder).claim("hello", patience=0.1)


def test_an_oversized_message_is_dropped(qtbot, instance):
    socket = QLocalSocket()
    socket.connectToServer(instance.address)
    with qtbot.assertNotEmitted(instance.received), qtbot.waitSignal(socket.disconnected):
        socket.write((MAX_MESSAGE + 1).to_bytes(4) + b"x")


@pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdg-open")), reason="needs Xvfb and xdg-open"
)
def test_xdg_open_reaches_the_running_window(start, friend, tmp_path, monkeypatch):
    sender, folder = friend("a", "fps"), Folder(tmp_path / "my save")
    link = challenge_link(sender, sender.player.newest)
    display = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp").stdout.readline().strip()
    for name in list(os.environ):
        if name.startswith(("DBUS_", "KDE_", "GNOME_", "DESKTOP_", "WAYLAND_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "X-Generic")
    monkeypatch.setenv("DISPLAY", f":{display}")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    url_scheme.register(folder)
    window = start(sys.executable, "-c", WATCHED_GAMR, "--data-dir", folder.path, link[:200])
    assert window.stdout.readline() == "refused\n"
    assert start("xdg-open", link).wait(WAIT_MS / 1000) == 0
    assert window.stdout.readline() == "CHALLENGE\n"
