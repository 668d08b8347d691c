"""Frame times at 1280×800, at 100% and 200%: python -m benchmarks.frames FOLDER"""

import os
import subprocess
import sys
import time
from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from app.poc.classic.commands import Move
from app.poc.modes.hunt.bot import finishing_command
from app.poc.modes.hunt.commands import Hunt
from app.ui.base.routes import FRESH, Place
from app.ui.classic.battle_page import BattlePage
from app.ui.pages.library.library import LibraryPage
from app.ui.shell.window import Window
from benchmarks.measure import percentile, report, timed
from benchmarks.saves import cached_large_save, large_save
from benchmarks.screen import display, window_on

FRAMES = 600
_GLANCE = 20  # frames, not counted, for which the player looks before acting
_FRAME_MS = 1000 / 60
_SCROLL_STEP = 28  # pixels a frame: 20 notches of a wheel a second, over cards never drawn before


def frame(change: Callable[[], object] = lambda: None) -> float:
    """All that the window's thread does for one frame, until the X server has the pixels."""

    def work() -> None:
        change()
        QGuiApplication.processEvents()  # timers
        QGuiApplication.sendPostedEvents()  # the painting that they asked for
        QGuiApplication.primaryScreen().grabWindow(0, 0, 0, 1, 1)  # a round trip to the server

    ms = timed(work)
    time.sleep(max(0, _FRAME_MS - ms) / 1000)
    return ms


def battle_frames(window: Window) -> list[float]:
    """Only the frames of animations: deals, blows and faints."""
    hub, samples = window.hub, list[float]()
    while len(samples) < FRAMES:
        command = finishing_command(hub.rules, hub.save)
        if command is None:
            hub.act(Hunt())
            hub.go(Place.BATTLE, FRESH)
        elif isinstance(command, Move):
            assert isinstance(window.page, BattlePage)
            for _ in range(_GLANCE):
                frame()
            window.page.moves[command.move - 1].click()
        else:
            hub.act(command)
        while isinstance(window.page, BattlePage) and window.page.timeline.running:
            samples.append(frame())
    return samples


def scroll_frames(window: Window) -> list[float]:
    window.hub.go(Place.LIBRARY)
    assert isinstance(window.page, LibraryPage)
    grid, samples, unfinished = window.page.grid, [], 0
    bar = grid.verticalScrollBar()
    for _ in range(_GLANCE):
        frame()
    for _ in range(FRAMES):
        before = grid.stand_ins
        samples.append(frame(lambda: bar.setValue(bar.value() + _SCROLL_STEP)))
        unfinished += grid.stand_ins > before
    print(f"frames that showed a card before it was drawn: {unfinished} of {FRAMES}")
    return samples


def _measure() -> None:
    with large_save() as save, window_on(save) as window:
        for name, run in (("battle", battle_frames), ("library scroll", scroll_frames)):
            samples = run(window)
            what = f"{name} at {window.devicePixelRatioF():.0%}"
            spread = f"median {percentile(samples, 50):.1f}, worst {max(samples):.0f}"
            report(f"{what} ({spread}), 95th percentile", percentile(samples, 95), " ms", 16)


if __name__ == "__main__":
    if "--here" in sys.argv[2:]:
        _measure()
    else:
        command = [
            sys.executable,
            "-m",
            "benchmarks.frames",
            str(cached_large_save().path),
            "--here",
        ]
        with display():
            for scale in ("1", "2"):  # Qt fixes the scale when a process starts
                subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": scale}, check=True)
