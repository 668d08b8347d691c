"""What the program does for as long as the player is at a table."""

import gc
import threading
from typing import ClassVar


class Upkeep:
    """Keeps the screen awake, and keeps the collection of garbage on the window's thread.

    The table's threads would otherwise set it off, and free Qt's objects on the wrong thread.
    """

    _running: ClassVar[set["Upkeep"]] = set()  # one table may begin before the last has ended

    def __init__(self) -> None:
        self._over = threading.Event()
        self._running.add(self)
        gc.disable()
        threading.Thread(target=self._stay_awake, name="awake", daemon=True).start()

    def tick(self) -> None:
        """Collects the oldest generation that is due, as Python would have."""
        counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
        if due := [age for age, (count, most) in enumerate(counts) if count > most]:
            gc.collect(due[-1])

    def end(self) -> None:
        self._over.set()
        self._running.discard(self)
        if not self._running:
            gc.enable()

    def _stay_awake(self) -> None:
        """On a thread of its own, since asking the desktop may take a while."""
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            self._over.wait()
