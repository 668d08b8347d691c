"""The sheet that hands a link to the player."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from app import files
from app.core.text import searchable
from app.ledger.links import MAX_CHAT_LENGTH
from app.play.links.create import challenge_link
from app.play.links.invitation import message
from app.poc.model.cards import Fighter
from app.poc.sharing.names import LONGEST_TAUNT
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, dpr_of
from app.ui.kit.layout import STRETCH, Part, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import lead, title
from app.ui.links.card_picture import card_picture
from app.ui.links.name_sheet import with_name
from app.ui.links.page.saving import page_button
from app.ui.widgets.key_seal import key_name, name_figure, seal_figure
from app.verify.links import open_link

_PREVIEW = 462, 300
_SETTLE_MS = 350  # typing has paused, so the picture's code is drawn again


class ShareSheet(Sheet):
    """`make` signs the link with a taunt, which the player may type."""

    def __init__(self, hub: Hub, heading: str, make: Callable[[str], str]) -> None:
        super().__init__(heading)
        self._hub, self._make = hub, make
        self.taunt = dressed(
            QLineEdit(maxLength=LONGEST_TAUNT, placeholderText=tr("Add a taunt, if you like"))
        )
        self.taunt.setAccessibleName(tr("Taunt"))

    def take_focus(self) -> None:
        self.taunt.setFocus()

    def link(self) -> str:
        return self._make(self.taunt.text())

    def offer(self, shown: Part, *keep: Button) -> None:
        hub = self._hub
        words = tr("Your friend pastes the link anywhere in Gamr. Nothing goes through a server.")
        if len(self.link()) > MAX_CHAT_LENGTH:
            words = tr("This link is too long for most chats, so send it as a file.")
        self.default = Button(tr("Copy link"), lambda: hub.attempt(self._copy), Weight.FILLED)
        close = self.button(tr("Close"), lambda: None, Weight.QUIET)
        sender = row(seal_figure(hub.game.did, 36), name_figure(hub.game.player.name), self.taunt)
        buttons = row(close, STRETCH, *keep, self.default, gap=2)
        self.fill(
            column(title(self.accessibleName(), 28), lead(words), shown, sender, buttons), 760
        )
        hub.cover(self)

    def saver(self, words: str, icon: str, name: str, data: Callable[[], bytes]) -> Button:
        hub = self._hub
        return Button(
            words, lambda: hub.attempt(lambda: save_as(hub, self, name, data())), icon=icon
        )

    def _copy(self) -> None:
        text = message(open_link(self.link()), tr)
        self.dismiss()
        self._hub.copy(text)


def share_fighter(hub: Hub, fighter: Fighter, to: str | None = None) -> None:
    """Offers a card as a challenge, to anyone or to the rival `to`."""
    with_name(hub, lambda: hub.attempt(partial(_offer_fighter, hub, fighter, to)))


def share_link(hub: Hub, heading: str, make: Callable[[str], str]) -> None:
    """Offers any other link. `make` is given the taunt."""

    def offer() -> None:
        sheet = ShareSheet(hub, heading, make)
        keep = sheet.saver(
            tr("Save as a file…"), "file", "link.gamr", lambda: f"{sheet.link()}\n".encode()
        )
        sheet.offer(None, keep)

    with_name(hub, lambda: hub.attempt(offer))


def save_as(hub: Hub, parent: QWidget, name: str, data: bytes) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    path, _ = QFileDialog.getSaveFileName(parent, tr("Save"), str(Path(folder) / name))
    if not path:
        return
    try:
        files.write_shared(Path(path), data)
    except OSError as error:
        why = tr(str(error.strerror))
        hub.toast(tr("Cannot write {path}: {why}.", path=path, why=why), "alert-circle")
    else:
        hub.toast(tr("Saved as {name}.", name=Path(path).name), "content-save")


def _offer_fighter(hub: Hub, fighter: Fighter, to: str | None) -> None:
    card, name = fighter.card, searchable(fighter.card.name) or "card"
    heading = (
        tr("Challenge {name}", name=key_name(hub, to))
        if to
        else tr("Share {name}", name=card_name(card))
    )
    sheet = ShareSheet(hub, heading, partial(challenge_link, hub.game, card.id, to=to))
    caption = tr("Can you beat {name}?", name=card_name(card))

    def picture() -> QImage:
        link = sheet.link()
        return card_picture(
            card, stage=fighter.stage, level=fighter.level, link=link, caption=caption
        )

    image = picture()

    def redraw() -> None:
        nonlocal image
        image = hub.attempt(picture) or image
        preview.update()

    preview = Figure(lambda painter, rect: _paint_image(painter, rect, image), *_PREVIEW, caption)
    pause = QTimer(sheet, singleShot=True, interval=_SETTLE_MS)
    pause.timeout.connect(redraw)
    sheet.taunt.textChanged.connect(lambda _: pause.start())
    keep = sheet.saver(tr("Save picture…"), "image", f"{name}.png", lambda: png(picture()))
    page = page_button(hub, sheet.link, partial(save_as, hub, sheet, f"{name}.html"))
    sheet.offer(row(STRETCH, preview, STRETCH), page, keep)


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _paint_image(painter: QPainter, rect: QRectF, image: QImage) -> None:
    size = (rect.size() * dpr_of(painter)).toSize()
    painter.drawImage(rect, image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
