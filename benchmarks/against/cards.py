"""Drawing a new card, against another checkout: python -m benchmarks.against.cards CHECKOUT"""

import os
import subprocess
import sys
from contextlib import ExitStack
from statistics import mean

from benchmarks.against import ONLY_ITS_OWN_CODE
from benchmarks.measure import report

# Every release's own benchmark has `classic`, wherever it finds it.
_PAINTER = """
import sys, time
from PySide6.QtGui import QGuiApplication
from app.ui.art.card import card_pixmap
from benchmarks.battles import classic
application = QGuiApplication([])
card_pixmap(classic().starters[0], 40, 1)  # which loads the code
for card, _ in zip(classic().dex.values(), sys.stdin):
    began = time.process_time()
    card_pixmap(card, int(sys.argv[1]), int(sys.argv[2]))
    print((time.process_time() - began) * 1000, flush=True)
"""
_CARDS, _ROUNDS = 150, 5


def painter(checkout: str, width: int, dpr: int) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-B", "-c", ONLY_ITS_OWN_CODE + _PAINTER, str(width), str(dpr)],
        cwd=checkout,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def compare(other: str, width: int, dpr: int) -> None:
    """Each round is two new processes, which take turns to draw each card for the first time."""
    samples: tuple[list[float], list[float]] = ([], [])
    for _ in range(_ROUNDS):
        with ExitStack() as running:
            children = [running.enter_context(painter(each, width, dpr)) for each in (".", other)]
            for _ in range(_CARDS):
                for child, times in zip(children, samples, strict=True):
                    print(file=child.stdin, flush=True)
                    times.append(float(child.stdout.readline()))
    ours, theirs = map(mean, samples)
    report(f"{width} wide at {dpr}00%, {ours:.1f} ms against {theirs:.1f}", ours / theirs, "×", 1)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("Name the checkout to compare with.")
    for width, dpr in ((150, 1), (150, 2), (300, 1)):
        compare(sys.argv[1], width, dpr)
