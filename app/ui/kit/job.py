"""Long work, off the window's thread, with progress and a way to stop it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QThread, Signal

Progress = Callable[[int, int], None]


class _Cancelled(Exception):
    pass


class Job(QThread):
    """Runs `work(progress)`. It emits `done` or `failed`, or neither if it was cancelled."""

    progressed = Signal(float)
    done = Signal(object)
    failed = Signal(object)

    def __init__(self, work: Callable[[Progress], object], parent: QObject) -> None:
        super().__init__(parent)
        self._work, self._share = work, 0.0
        self.finished.connect(self.deleteLater)

    def run(self) -> None:
        try:
            self.done.emit(self._work(self._progress))
        except _Cancelled:
            pass
        except Exception as error:
            self.failed.emit(error)

    def cancel(self) -> None:
        self.requestInterruption()
        self.wait()

    def _progress(self, done: int, total: int) -> None:
        if self.isInterruptionRequested():
            raise _Cancelled
        share = round(done / max(1, total), 2)
        if share != self._share:
            self._share = share
            self.progressed.emit(share)
