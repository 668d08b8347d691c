"""The dialogs that repair and restore. They need no open save, so they also serve at launch."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from app.core.errors import DamagedSave, GamrError, KeyTrouble, SaveError
from app.play.game import Clock
from app.play.saves.displaced import Displaced
from app.play.saves.repair import repair
from app.play.saves.restore import Restored, restore
from app.play.saves.standing import Setback
from app.store.archive import NeedsPassphrase
from app.store.folder import Folder
from app.ui.base.progress_sheet import Host, with_progress
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.job import Progress
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.sheet import Sheet, question
from app.ui.kit.text import lead, title
from app.ui.saves.passphrase_sheet import passphrase_sheet
from app.ui.saves.setback_sheet import Choice, setback_sheet


@dataclass(frozen=True)
class Mender:
    host: Host
    folder: Folder
    clock: Clock
    mended: Callable[[str], object]  # the save may be another file now; it is given what to say

    def offer(self, error: SaveError, rekey: Callable[[], object]) -> None:
        """Says what is wrong with the save, and offers the mend that fits."""
        words = reason(error)
        way: Choice = tr("Open the save's folder"), self.open_folder
        if isinstance(error, KeyTrouble):
            way = tr("Carry on with a new key"), rekey
            words = tr(
                "Your key file is missing, or does not fit this save. Your library is safe. "
                "Restore a backup to get the key back, or carry on with a new one: the log notes "
                "the change."
            )
        elif isinstance(error, DamagedSave):
            way = tr("Repair it"), partial(self.repair, failed=True)
            words = tr(
                "Part of your save is damaged. It can be rebuilt from its log and its backups."
            )
        heading = tr("Your save needs attention")
        sheet = Sheet(f"{heading} {words}")
        buttons = (
            sheet.button(tr("Close"), lambda: None, Weight.QUIET),
            STRETCH,
            sheet.button(tr("Restore…"), self.choose_backup, Weight.OUTLINED),
            sheet.button(*way, Weight.FILLED),
        )
        sheet.fill(column(title(heading, 28), lead(words), 10, row(*buttons, gap=2)), 680)
        self.host.cover(sheet)

    def open_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self.folder.path)))

    def repair(self, **allowed: bool) -> None:
        """Takes the flags of `repair`, and asks for any other that it turns out to need."""

        def work(progress: Progress) -> GamrError:
            try:
                return repair(self.folder, self.clock(), progress, **allowed)
            except SaveError as error:
                return error

        def done(told: GamrError) -> None:
            if isinstance(told, Setback):
                self._ask_to_go_back(told, partial(self.repair, **allowed, go_back=True))
            elif isinstance(told, SaveError):
                self.offer(told, partial(self.repair, **allowed, new_key=True))
            else:
                self.mended(reason(told))

        with_progress(self.host, tr("Repairing your save"), work, done)

    def choose_backup(self) -> None:
        kinds = f"{tr('Backups')} (*.gamrsave *.sqlite3);;{tr('All files')} (*)"
        start = str(self.folder.backups)
        if path := QFileDialog.getOpenFileName(None, tr("Restore"), start, kinds)[0]:
            self.confirm_restore(Path(path))

    def confirm_restore(self, path: Path) -> None:
        heading = tr("Restore {name}?", name=path.name)
        body = tr("It replaces your save, which is backed up first.")
        self.host.cover(question(heading, body, tr("Restore"), partial(self._restore, path, "")))

    def ask_to_bring_back(self, displaced: Displaced) -> None:
        body = tr(
            "Another program has put a save in its place that lacks some of your play. Whichever "
            "you choose, the other is kept in the backups folder."
        )
        sheet = setback_sheet(
            tr("Your save was replaced"),
            body,
            (tr("You had"), displaced.ours),
            (tr("You have now"), displaced.theirs),
            (tr("Bring mine back"), partial(self._restore, displaced.kept, "", True)),
            stay=tr("Keep this one"),
        )
        self.host.cover(sheet)

    def _ask_to_go_back(self, setback: Setback, go_back: Callable[[], object]) -> None:
        body = tr(
            "Your save is damaged or missing, and this is the most that can be rescued. Nothing "
            "has been changed. If you keep a newer backup elsewhere, restore that instead."
        )
        sheet = setback_sheet(
            tr("Go back to an older save?"),
            body,
            (tr("You had"), setback.ahead),
            (tr("You would have"), setback.behind),
            (tr("Restore…"), self.choose_backup),
            (tr("Use the older save"), go_back),
        )
        self.host.cover(sheet)

    def _restore(self, path: Path, passphrase: str, go_back: bool = False) -> None:
        def work(progress: Progress) -> Restored | GamrError:
            try:
                now = self.clock()
                return restore(self.folder, path, passphrase, now, progress, go_back=go_back)
            except (NeedsPassphrase, Setback) as error:
                return error

        def done(result: Restored | GamrError) -> None:
            if isinstance(result, Restored):
                self.mended(_told(result))
            elif isinstance(result, Setback):
                self._ask_to_restore(result, partial(self._restore, path, passphrase, True))
            else:
                again = partial(self._restore, path)
                self.host.cover(passphrase_sheet(reason(result), tr("Restore"), again))

        with_progress(self.host, tr("Checking the backup"), work, done)

    def _ask_to_restore(self, setback: Setback, go_back: Callable[[], object]) -> None:
        sheet = setback_sheet(
            tr("Your save is further ahead"),
            tr("Restoring takes you back. Your save would be kept in the backups folder."),
            (tr("Your save"), setback.ahead),
            (tr("The backup"), setback.behind),
            (tr("Restore anyway"), go_back),
        )
        self.host.cover(sheet)


def _told(restored: Restored) -> str:
    lines = [tr("The backup is restored.")]
    if restored.mended:
        lines.append(tr("It was damaged, and has been mended with nothing lost."))
    if restored.kept:
        lines.append(tr("The save that it replaced is in the backups folder."))
    return " ".join(lines)
