"""What arrives from outside: pasted, dropped, or handed over by another launch."""

from collections import deque
from os.path import exists
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from app.core.errors import BadInput, GamrError
from app.ledger.invites import find_invite
from app.ledger.links import mentions_link
from app.play.links.results import noting
from app.poc.model.facts import narrate
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.battle.mode_view import watch
from app.ui.byog.importing import begin_import
from app.ui.i18n.words import reason, tr
from app.ui.kit.sheet import notice
from app.ui.links.card_picture import link_in_picture
from app.ui.links.link_file import text_of_file
from app.ui.saves.backup_dialogs import mender
from app.ui.widgets.key_seal import key_name
from app.verify.links import Challenge, Opened, Report, open_link


class Inbox:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self.waiting: deque[Opened] = deque()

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
            opened = open_link(text)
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
        if not isinstance(opened, Report):
            hub.go(Place.CHALLENGE if isinstance(opened, Challenge) else Place.SHARED_RUN, opened)
            return True
        for note in noting(hub.game, opened):
            if outcome := hub.act(note):
                hub.toast(narrate(outcome.facts[0], tr), "shield-sword")
        title = tr("Played by: {who} · the result holds", who=key_name(opened.sender, hub.game.did))
        watch(hub, replace(opened.replay, title=title))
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
