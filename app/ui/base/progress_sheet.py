"""Runs long work behind a sheet that shows its progress and can cancel it."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.ui.i18n.words import tr
from app.ui.kit.buttons import Weight
from app.ui.kit.figures import Figure
from app.ui.kit.job import Job, Progress
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.paint import meter
from app.ui.kit.sheet import Overlay, Sheet
from app.ui.kit.text import title
from app.ui.theme.tokens import PAPER

T = TypeVar("T")


class Host(Protocol):
    """The hub, or a window that has no save open."""

    def job(self, work: Callable[[Progress], object]) -> Job: ...
    def cover(self, overlay: Overlay) -> None: ...


class _ProgressSheet(Sheet):
    def __init__(self, heading: str, on_done: Callable[[Any], object]) -> None:
        super().__init__(heading)
        self._share, self._on_done = 0.0, on_done
        self._meter = Figure(self._paint_meter, None, 12)
        cancel = self.button(tr("Cancel"), lambda: None, Weight.FILLED)
        self.fill(column(title(heading, 28), self._meter, 8, row(STRETCH, cancel)))

    def advance(self, share: float) -> None:
        self._share = share
        self._meter.update()

    def complete(self, result: object) -> None:
        if not self.isHidden():
            self.dismiss()
            self._on_done(result)

    def _paint_meter(self, painter: QPainter, rect: QRectF) -> None:
        meter(painter, rect, self._share, PAPER.pick, PAPER.well)


def with_progress(
    host: Host, heading: str, work: Callable[[Progress], T], on_done: Callable[[T], object]
) -> None:
    """Runs `work` off the window's thread, then hands its result to `on_done`."""
    sheet, job = _ProgressSheet(heading, on_done), host.job(work)
    job.progressed.connect(sheet.advance)
    job.done.connect(sheet.complete)
    job.failed.connect(sheet.dismiss)
    sheet.closed.connect(job.requestInterruption)
    host.cover(sheet)
    job.start()
