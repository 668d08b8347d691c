"""What arrives from outside: pasted, dropped, or handed over by another launch."""

from collections import deque
from os.path import exists
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from app.core.errors import BadInput, GamrError
from app.ledger.invites import find_invite
from app.ledger.links import mentions_link
from app.play.links.gauntlet_text import Clear, read_result_text
from app.play.links.guests import GuestResult, open_arrival
from app.poc.replays import Replay
from app.ui.base.hub import Hub
from app.ui.battle.mode_view import watch
from app.ui.byog.importing import begin_import
from app.ui.i18n.words import reason, tr
from app.ui.kit.sheet import notice
from app.ui.kit.text import strong
from app.ui.links.card_picture import link_in_picture
from app.ui.links.gauntlet_comparison import comparison_sheet
from app.ui.links.link_file import text_of_file
from app.ui.modes.challenge.arrivals import take_in
from app.ui.saves.backup_dialogs import mender
from app.verify.links import Opened


class Inbox:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self.waiting: deque[Opened | Clear | GuestResult] = deque()

    def receive(self, arrival: str | QMimeData) -> None:
        """Takes a link in any text, a file's path, or what was pasted or dropped."""
        hub = self._hub
        path = _path_of(arrival)
        if path and path.suffix.lower() == ".gamrsave":
            mender(hub).confirm_restore(path)
            return
        if path and _is_for_import(path):
            begin_import(hub, path)
            return
        try:
            text = self._text(arrival)
            if invite := find_invite(text):
                from app.ui.live.joining import offer_to_join

                offer_to_join(hub, invite)
                return
            opened = read_result_text(hub.rules, text) or open_arrival(hub.game, text)
        except GamrError as error:
            hub.sound("refuse")
            hub.cover(notice(tr("That cannot be opened"), reason(error)))
            return
        if opened not in self.waiting:
            self.waiting.append(opened)
        if hub.hold:
            hub.toast(tr("A link has arrived. It will open when you leave the table."), "email")
        elif not self.deliver():
            hub.toast(tr("A link has arrived. It will open after this battle."), "email")

    def deliver(self) -> bool:
        """Opens the next link, unless the player is in the middle of something."""
        hub, player = self._hub, self._hub.game.player
        if not self.waiting or player.busy or hub.hold:
            return False
        opened = self.waiting.popleft()
        if isinstance(opened, Clear):
            hub.cover(comparison_sheet(hub, opened, strong(tr("Them"))))
        elif isinstance(opened, GuestResult):
            title = tr("An unsigned guest's try {number} · it pays nothing", number=opened.tries)
            watch(hub, Replay(opened.rules, (opened.battle,), title, "defender"))
        else:
            take_in(hub, opened)
        return True

    def _text(self, arrival: str | QMimeData) -> str:
        if path := _path_of(arrival):
            return text_of_file(path)
        if isinstance(arrival, str):
            return arrival
        if arrival.hasImage() and not mentions_link(arrival.text()):
            if link := link_in_picture(QImage(arrival.imageData())):
                return link
            raise BadInput("That picture has no Gamr QR code that can be read.")
        return arrival.text()


def _is_for_import(path: Path) -> bool:
    """Any folder or file but a picture, or a text with a link in it."""
    from app.byog.read import SUFFIXES

    if path.is_dir() or path.suffix.lower() in (*SUFFIXES, ".db"):
        return True
    try:
        return not mentions_link(text_of_file(path))
    except BadInput:
        return path.is_file() and path.suffix.lower() == ".txt"  # too long to be a link


def _path_of(arrival: str | QMimeData) -> Path | None:
    if not isinstance(arrival, str):
        arrival = next((url.toLocalFile() for url in arrival.urls() if url.isLocalFile()), "")
    # Path.exists raises on long text.
    return Path(arrival) if not mentions_link(arrival) and exists(arrival) else None  # noqa: PTH110
