"""What the player sees in the game's place until the save can be opened."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from app.core.errors import DamagedSave, GamrError
from app.play.game import Game, local_time
from app.store.folder import Folder
from app.store.open_save import is_slow_to_open
from app.ui.base.progress_sheet import with_progress
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.job import Job, Progress
from app.ui.kit.layout import STRETCH, column, holding, row
from app.ui.kit.sheet import Overlay, notice
from app.ui.kit.text import kicker, lead, title
from app.ui.saves.mender import Mender
from app.ui.theme.tokens import SMALLEST


class RescueWindow(QWidget):
    def __init__(self, folder: Folder) -> None:
        super().__init__()
        self.overlays: list[Overlay] = []
        self.told: str | None = None  # what to say once the save is ready, which may be nothing
        self._folder, self._loop = folder, QEventLoop(self)
        self._mender = Mender(self, folder, local_time, self._ready)
        self._words = lead("")
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._again = Button(tr("Try again"), self._try_again, Weight.FILLED)
        buttons = row(
            Button(tr("Quit"), self.close, Weight.QUIET),
            STRETCH,
            Button(tr("Open the save's folder"), self._mender.open_folder),
            Button(tr("Restore…"), self._mender.choose_backup),
            Button(tr("Repair it"), self._mender.repair),
            self._again,
            gap=2,
        )
        heading = title(tr("Your save could not be opened"), 30)
        self._page = holding(column(kicker("Gamr"), heading, self._words, 12, buttons))
        self.setLayout(column(STRETCH, self._page, STRETCH, margin=40))
        self.setWindowTitle("Gamr")
        self.setMinimumSize(*SMALLEST)

    def explain(self, error: GamrError) -> None:
        """Damage is repaired at once, as a repair asks before it loses anything."""
        self.show()
        if isinstance(error, DamagedSave):
            self._words.setText(tr("It is damaged or missing, and has been left untouched."))
            self._mender.repair(failed=True)
        else:
            self._words.setText(reason(error))
            self._restore_focus()

    def upgrade(self) -> None:
        """Opens the save once, off this thread, which replays a long log of release 1."""

        def work(progress: Progress) -> GamrError | None:
            try:
                with closing(Game(self._folder, progress=progress)):
                    return None
            except GamrError as error:
                return error

        def done(error: GamrError | None) -> None:
            if error:
                self.explain(error)
            else:
                self._ready("")

        self._words.setText(tr("It has to be checked once, as it is from an earlier version."))
        self.show()
        with_progress(self, tr("Updating your save"), work, done)

    def wait(self) -> str | None:
        """Returns what to tell the player, or None if they quit."""
        self._loop.exec()
        return self.told

    def job(self, work: Callable[[Progress], object]) -> Job:
        job = Job(work, self)
        job.failed.connect(self._complain)
        return job

    def cover(self, overlay: Overlay) -> None:
        self.overlays.append(overlay)
        overlay.closed.connect(partial(self._uncover, overlay))
        self._page.hide()  # a sheet says all that there is to say
        overlay.cover(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        for job in self.findChildren(Job):
            job.cancel()
        self._loop.quit()

    def _uncover(self, overlay: Overlay) -> None:
        self.overlays.remove(overlay)
        self._page.setVisible(not self.overlays)
        self._restore_focus()

    def _restore_focus(self) -> None:
        if self.overlays:
            self.overlays[-1].take_focus()
        else:
            self._again.setFocus()

    def _complain(self, error: Exception) -> None:
        if not isinstance(error, GamrError):
            raise error
        self.cover(notice(tr("That cannot be opened"), reason(error)))

    def _try_again(self) -> None:
        if is_slow_to_open(self._folder):
            self.upgrade()
        else:
            self._ready("")

    def _ready(self, told: str) -> None:
        self.told = told
        self.close()
