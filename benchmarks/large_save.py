"""A large save against a new one: python -m benchmarks.large_save FOLDER"""

from contextlib import closing
from functools import partial
from statistics import median

from app.play.game import Game
from app.store.folder import Folder
from app.ui.base.routes import Place
from app.ui.pages.library.library import LibraryPage
from benchmarks.actions import time_action
from benchmarks.launch import gamr, in_turn
from benchmarks.measure import report
from benchmarks.saves import large_save, new_save
from benchmarks.screen import display, frame, window_on

ACTIONS = 600
_SEARCHES = "otter 12", "golden", "mario", "zzz"


def _compare(name: str, new: float, large: float) -> None:
    report(f"{name}, {large:.1f} ms against {new:.1f} ms", large / new, "×", 1.2)


def _actions(*folders: Folder) -> list[float]:
    with closing(Game(folders[0])) as new, closing(Game(folders[1])) as large:
        print(f"{large.save.head.length:,} events, {large.player.owned:,} cards")
        rounds = [(time_action(new), time_action(large)) for _ in range(ACTIONS)]
    return [median(samples) for samples in zip(*rounds, strict=True)]


def _searches(folder: Folder) -> list[float]:
    """From each letter, typed or deleted, to the first frame of its results."""
    with window_on(folder) as window:
        opening = frame(partial(window.hub.go, Place.LIBRARY))
        print(f"opening the library for the first time: {opening:.0f} ms")
        assert isinstance(window.page, LibraryPage)
        texts = [
            words[:length]
            for words in _SEARCHES
            for length in (*range(1, len(words)), *range(len(words), -1, -1))
        ]
        return [frame(partial(window.page.search.setText, text)) for text in texts]


if __name__ == "__main__":
    with display(), new_save() as small, large_save() as big:
        launches = in_turn(*([*gamr(folder), "--smoke-test"] for folder in (small, big)))
        _compare("launch", launches[0].ms, launches[1].ms)
        report("peak memory", launches[1].peak_mib, " MiB", 150)
        _compare("action to saved", *_actions(small, big))
        keys = _searches(big)
        report(f"search (median {median(keys):.1f}), slowest of {len(keys)}", max(keys), " ms", 50)
