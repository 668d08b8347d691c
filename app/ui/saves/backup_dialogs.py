"""Backing up, restoring and repairing, in the window."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from app.core.errors import DamagedSave, GamrError, KeyTrouble, SaveError
from app.play.saves.backup import back_up, restore
from app.play.saves.repair import repair
from app.store.archive import NeedsPassphrase
from app.ui.base.hub import Hub
from app.ui.base.progress_sheet import with_progress
from app.ui.base.routes import Place
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import ENTER, Button, Weight
from app.ui.kit.job import Progress
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.sheet import Sheet, notice, question
from app.ui.kit.text import lead, title
from app.ui.saves.error_window import open_folder


def offer_way_forward(hub: Hub, error: SaveError) -> None:
    """Says what is wrong with the save, and offers the mend that fits."""
    sheet = Sheet(f"{tr('Your save needs attention')} {reason(error)}")
    way: tuple[str, Callable[[], object]] = (
        tr("Open the save's folder"),
        partial(open_folder, hub.game.folder),
    )
    words = reason(error)
    if isinstance(error, KeyTrouble):
        way = tr("Carry on with a new key"), partial(_rekey, hub)
        words = tr(
            "Your key file is missing, or does not fit this save. Your library is safe. Restore a "
            "backup to get the key back, or carry on with a new one: the log notes the change."
        )
    elif isinstance(error, DamagedSave):
        way = tr("Repair it"), partial(begin_repair, hub)
        words = tr("Part of your save is damaged. It can be rebuilt from its log and its backups.")
    buttons = (
        sheet.button(tr("Close"), lambda: None, Weight.QUIET),
        STRETCH,
        sheet.button(tr("Restore…"), partial(begin_restore, hub), Weight.OUTLINED),
        sheet.button(*way, Weight.FILLED),
    )
    sheet.fill(
        column(title(tr("Your save needs attention"), 28), lead(words), 10, row(*buttons, gap=2)),
        680,
    )
    hub.cover(sheet)


def begin_backup(hub: Hub, parent: QWidget) -> None:
    name = Path.home() / f"gamr-{hub.game.clock():%Y-%m-%d}.gamrsave"
    if not (path := QFileDialog.getSaveFileName(parent, tr("Back up"), str(name))[0]):
        return

    def write(passphrase: str, progress: Progress) -> None:
        with closing(hub.game.for_another_thread()) as game:
            back_up(game, Path(path), passphrase, progress)

    def go(passphrase: str) -> None:
        saved = partial(hub.toast, tr("Saved as {name}.", name=Path(path).name), "content-save")
        with_progress(hub, tr("Backing up"), partial(write, passphrase), lambda _: saved())

    words = tr(
        "The backup holds your key. A passphrase locks it, and cannot be recovered. Leave it empty "
        "for none."
    )
    _ask_passphrase(hub, words, tr("Back up"), go, twice=True)


def begin_restore(hub: Hub) -> None:
    kinds = f"{tr('Backups')} (*.gamrsave *.sqlite3);;{tr('All files')} (*)"
    if path := QFileDialog.getOpenFileName(
        None, tr("Restore"), str(hub.game.folder.backups), kinds
    )[0]:
        confirm_restore(hub, Path(path))


def confirm_restore(hub: Hub, path: Path) -> None:
    body = tr("It replaces your save, which is backed up first.")
    hub.cover(
        question(
            tr("Restore {name}?", name=path.name),
            body,
            tr("Restore"),
            partial(_restore, hub, path, ""),
        )
    )


def begin_repair(hub: Hub) -> None:
    work = partial(repair, hub.game.folder, hub.game.clock())
    with_progress(hub, tr("Repairing your save"), work, lambda told: _reopen(hub, reason(told)))


def _restore(hub: Hub, path: Path, passphrase: str) -> None:
    def work(progress: Progress) -> GamrError | None:
        try:
            restore(hub.game.folder, path, passphrase, hub.game.clock(), progress)
        except NeedsPassphrase as locked:
            return locked
        return None

    def done(locked: GamrError | None) -> None:
        if locked:
            _ask_passphrase(hub, reason(locked), tr("Restore"), partial(_restore, hub, path))
        else:
            _reopen(
                hub,
                tr("The backup is restored. The save that it replaced is in the backups folder."),
            )

    with_progress(hub, tr("Checking the backup"), work, done)


def _rekey(hub: Hub) -> None:
    if hub.attempt(hub.game.rekey):
        hub.toast(tr("The log goes on under a new key."), "key")


def _reopen(hub: Hub, words: str) -> None:
    hub.game.reopen()
    hub.go(Place.SHELF)
    hub.cover(notice(tr("Your save"), words))


def _ask_passphrase(
    hub: Hub, words: str, verb: str, then: Callable[[str], object], *, twice: bool = False
) -> None:
    sheet, boxes = Sheet(words), []
    for name in (tr("Passphrase"), tr("The same again"))[: 1 + twice]:
        boxes.append(QLineEdit(placeholderText=name, echoMode=QLineEdit.EchoMode.Password))
        boxes[-1].setAccessibleName(name)

    def accept() -> None:
        if boxes[0].text() != boxes[-1].text():
            hub.toast(tr("The two do not match."), "alert-circle")
            return
        passphrase = boxes[0].text()
        sheet.dismiss()
        then(passphrase)

    go = Button(verb, accept, Weight.FILLED)
    cancel = sheet.button(tr("Cancel"), lambda: None, Weight.QUIET)
    sheet.keys |= dict.fromkeys(ENTER, accept)
    sheet.fill(
        column(title(tr("Passphrase"), 28), lead(words), *boxes, 6, row(STRETCH, cancel, go))
    )
    sheet.default = boxes[0]
    hub.cover(sheet)
