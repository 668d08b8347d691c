import subprocess
import sys

from app.ui.shell.application import qt_arguments

# The real program, sent a link before it has a window and a file after, as macOS would send them.
SENT_EVENTS = """
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from app.cli.main import main
from app.ui.shell import launch
from app.ui.shell.window import Window
class Started(launch.Application):
    def __init__(self):
        super().__init__()
        self.sendEvent(self, QFileOpenEvent(QUrl("gamr://c/aB_c-9")))
def receive(window, arrival):
    print(arrival)
    app = Started.instance()
    if arrival.startswith("gamr:"):
        app.postEvent(app, QFileOpenEvent(QUrl.fromLocalFile("/cards/my card.png")))
    else:
        app.exit()
launch.Application, Window.receive = Started, receive
main()
"""


def test_links_and_files_that_come_as_events_are_opened(folder):
    command = [sys.executable, "-c", SENT_EVENTS, "--data-dir", folder.path]
    said = subprocess.check_output(command, text=True, timeout=60)
    assert said.splitlines() == ["gamr://c/aB_c-9", "/cards/my card.png"]


def test_windows_draws_text_with_freetype_unless_told_otherwise(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    usual = ["gamr", "-style", "Fusion"]
    assert qt_arguments() == usual
    monkeypatch.delenv("QT_QPA_PLATFORM")
    assert qt_arguments() == [*usual, "-platform", "windows:fontengine=freetype"]
