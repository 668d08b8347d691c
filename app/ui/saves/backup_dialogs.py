"""Looking after the save from the game's own window."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from app.core.errors import DamagedSave, SaveError
from app.play.saves.backup import back_up
from app.play.saves.standing import Setback
from app.ui.base.hub import Hub
from app.ui.base.progress_sheet import with_progress
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.kit.job import Progress
from app.ui.kit.sheet import notice
from app.ui.saves.mender import Mender
from app.ui.saves.passphrase_sheet import passphrase_sheet
from app.ui.saves.setback_sheet import setback_sheet


def mender(hub: Hub) -> Mender:
    return Mender(hub, hub.game.folder, hub.game.clock, partial(_reopen, hub))


def offer_way_forward(hub: Hub, error: SaveError) -> None:
    mender(hub).offer(error, partial(_rekey, hub))


def begin_backup(hub: Hub, parent: QWidget) -> None:
    name = Path.home() / f"gamr-{hub.game.clock():%Y-%m-%d}.gamrsave"
    if not (path := QFileDialog.getSaveFileName(parent, tr("Back up"), str(name))[0]):
        return
    words = tr(
        "The backup holds your key. A passphrase locks it, and cannot be recovered. Leave it empty "
        "for none."
    )
    mismatch = partial(hub.toast, tr("The two do not match."), "alert-circle")
    hub.cover(passphrase_sheet(words, tr("Back up"), partial(_back_up, hub, Path(path)), mismatch))


def _back_up(hub: Hub, path: Path, passphrase: str, replace: bool = False) -> None:
    def work(progress: Progress) -> SaveError | None:
        try:
            back_up(hub.game.folder, path, passphrase, progress, replace=replace)
        except (DamagedSave, Setback) as error:
            return error
        return None

    def done(error: SaveError | None) -> None:
        if isinstance(error, Setback):
            _ask_to_replace(hub, path, passphrase, error)
        elif error:
            offer_way_forward(hub, error)  # only offered: a backup never changes the save
        else:
            hub.toast(tr("Saved as {name}.", name=path.name), "content-save")

    with_progress(hub, tr("Backing up"), work, done)


def _ask_to_replace(hub: Hub, path: Path, passphrase: str, setback: Setback) -> None:
    if setback.ahead:
        body = tr("{name} is further ahead than your save.", name=path.name)
    else:
        body = tr(
            "{name} has another passphrase or cannot be read, so it may be further ahead than "
            "your save.",
            name=path.name,
        )
    sheet = setback_sheet(
        tr("Replace that backup?"),
        f"{body} {tr('To keep both, cancel and pick another name.')}",
        (tr("The backup"), setback.ahead),
        (tr("Your save"), setback.behind),
        (tr("Replace it"), partial(_back_up, hub, path, passphrase, True)),
    )
    hub.cover(sheet)


def _rekey(hub: Hub) -> None:
    if hub.attempt(hub.game.rekey):
        hub.toast(tr("The log goes on under a new key."), "key")


def _reopen(hub: Hub, words: str) -> None:
    hub.game.reopen()
    hub.go(Place.SHELF)
    hub.cover(notice(tr("Your save"), words))
