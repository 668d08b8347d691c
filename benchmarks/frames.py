"""Frame times at 1280×800, at 100% and 200%: python -m benchmarks.frames FOLDER [SCALE]"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count, islice

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QWidget

from app.content.rulesets import league
from app.play.league import best_choice
from app.poc.classic.commands import Move
from app.poc.modes.hunt.bot import finishing_command
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.playthrough.commands import StartRun
from app.poc.modes.playthrough.history import open_run
from app.poc.modes.playthrough.starters import suggested
from app.poc.simulation.playthrough_bots import Planner
from app.ui.base.routes import FRESH, Place
from app.ui.kit.motion import Timeline
from app.ui.shell.window import USUAL, Window
from benchmarks.measure import percentile, report
from benchmarks.pages import give_up
from benchmarks.saves import cached_large_save, large_save
from benchmarks.screen import display, frame, rest, window_on

FRAMES = 600
_GLANCE = 0.4  # seconds, not counted, for which the player looks before acting
_SCROLL_STEP = 28  # pixels a frame: 20 notches of a wheel a second, over cards never drawn before


def _animation(window: Window, press: Callable[[], object] | None = None) -> Iterator[float]:
    """From a press until all is still. A frame that opens another screen is timed by `pages`."""
    page = window.page
    if press:
        rest(_GLANCE)
        yield frame(press)
    while any(each.running for each in page.findChildren(Timeline)):
        ms = frame()
        if window.page is page:
            yield ms


def classic_frames(window: Window) -> Iterator[float]:
    """Deals, blows, faints and results."""
    hub = window.hub
    while True:
        command = finishing_command(hub.rules, hub.save)
        if command is None:
            hub.act(Hunt())
            frame(partial(hub.go, Place.BATTLE, FRESH))
            yield from _animation(window)
        elif isinstance(command, Move):
            yield from _animation(window, window.page.moves[command.move - 1].click)
        else:
            hub.act(command)


def league_frames(window: Window) -> Iterator[float]:
    """A Playthrough's fights, which have scenery behind them."""
    hub, planner = window.hub, Planner(league())
    while True:
        if hub.game.player.match:
            frame(partial(hub.go, Place.MATCH, FRESH))
            yield from _animation(window)
            while match := hub.game.player.match:
                buttons = [*window.page.moves, *window.page.benches["you"]]
                yield from _animation(window, buttons[best_choice(match) - 1].click)
        elif run := open_run(hub.save):
            hub.act(planner.command(run))
        else:
            _start_run(window, "FIGHTS")


def map_frames(window: Window) -> Iterator[float]:
    """The party's walk to its first stop, on one new map after another."""
    for number in count():
        _start_run(window, f"MAP{number}")
        frame(partial(window.hub.go, Place.RUN))
        stop = next(each for each in window.page.board.buttons if each.key)
        yield from _animation(window, stop.click)


def library_frames(window: Window) -> Iterator[float]:
    window.hub.go(Place.LIBRARY)
    grid, unfinished = window.page.grid, 0
    bar = grid.verticalScrollBar()
    rest(_GLANCE)
    for _ in range(FRAMES):
        before = grid.stand_ins
        yield frame(lambda: bar.setValue(bar.value() + _SCROLL_STEP))
        unfinished += grid.stand_ins > before
    print(f"frames that showed a card before it was drawn: {unfinished} of {FRAMES}")


def bare_frames() -> list[float]:
    """A plain window of the same size that changes colour: the least that a whole frame costs."""
    with closing(QWidget()) as bare:
        bare.resize(*USUAL)
        bare.show()
        rest(_GLANCE)
        greys = (QPalette(QColor(n, n, n)) for n in range(FRAMES // 3))
        return [frame(partial(bare.setPalette, each)) for each in greys]


def _start_run(window: Window, seed: str) -> None:
    give_up(window)
    window.hub.game.emit(StartRun(tuple(suggested(league(), window.hub.save)), seed=seed))


def _describe(name: str, samples: list[float]) -> str:
    return f"{name} at {sys.argv[2]}00% (median {percentile(samples, 50):.1f})"


def _measure() -> None:
    with large_save() as save, window_on(save) as window:
        bare = bare_frames()
        print(f"{_describe('bare', bare)}: 95th {percentile(bare, 95):.1f}, worst {max(bare):.0f}")
        for name, frames in (
            ("Classic battle", islice(classic_frames(window), FRAMES)),
            ("League battle", islice(league_frames(window), FRAMES)),
            ("map", islice(map_frames(window), FRAMES // 3)),
            ("library", library_frames(window)),
        ):
            samples = list(frames)
            report(f"{_describe(name, samples)}, 95th", percentile(samples, 95), " ms", 12)
            report("  worst", max(samples), " ms", 50)
            give_up(window)


if __name__ == "__main__":
    if sys.argv[2:]:
        os.environ["QT_SCALE_FACTOR"] = sys.argv[2]
        with display():
            _measure()
    else:
        folder = str(cached_large_save().path)
        for scale in ("1", "2"):  # Qt fixes the scale when a process starts
            subprocess.run([sys.executable, "-m", "benchmarks.frames", folder, scale], check=True)
