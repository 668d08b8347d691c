"""The sheet that hands a link to the player."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QStandardPaths, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtWidgets import QFileDialog, QWidget

from app import files
from app.core.text import searchable
from app.ledger.links import MAX_CHAT_LENGTH
from app.play.links.create import challenge_link
from app.poc.model.cards import Fighter
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, dpr_of
from app.ui.kit.layout import STRETCH, Part, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import lead, title
from app.ui.links.card_picture import card_picture


def share_fighter(hub: Hub, fighter: Fighter) -> None:
    card, link = fighter.card, hub.attempt(partial(challenge_link, hub.game, fighter.card.id))
    if link is None:
        return
    caption = tr("Can you beat {name}?", name=card.name)
    image = card_picture(card, stage=fighter.stage, level=fighter.level, link=link, caption=caption)
    sheet = Sheet(tr("Share {name}", name=card.name))
    name = f"{searchable(card.name) or 'card'}.png"
    keep = Button(tr("Save picture…"), lambda: save_as(hub, sheet, name, png(image)), icon="image")
    height = 330
    preview = Figure(
        partial(_paint_image, image=image),
        image.width() * height // image.height(),
        height,
        caption,
    )
    _offer(hub, sheet, link, [row(STRETCH, preview, STRETCH)], keep)


def share_link(hub: Hub, heading: str, make: Callable[[], str]) -> None:
    if link := hub.attempt(make):
        sheet = Sheet(heading)
        keep = Button(
            tr("Save as a file…"),
            lambda: save_as(hub, sheet, "link.gamr", f"{link}\n".encode()),
            icon="file",
        )
        _offer(hub, sheet, link, [], keep)


def save_as(hub: Hub, parent: QWidget, name: str, data: bytes) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    path, _ = QFileDialog.getSaveFileName(parent, tr("Save"), str(Path(folder) / name))
    if not path:
        return
    try:
        files.write(Path(path), data)
    except OSError as error:
        hub.toast(tr("Cannot write {path}: {why}.", path=path, why=error.strerror), "alert-circle")
    else:
        hub.toast(tr("Saved as {name}.", name=Path(path).name), "content-save")


def _offer(hub: Hub, sheet: Sheet, link: str, shown: list[Part], keep: Button) -> None:
    words = tr("Your friend pastes the link anywhere in Gamr. Nothing goes through a server.")
    if len(link) > MAX_CHAT_LENGTH:
        words = tr("This link is too long for most chats, so send it as a file.")
    copy = sheet.button(tr("Copy link"), partial(hub.copy, link), Weight.FILLED)
    close = sheet.button(tr("Close"), lambda: None, Weight.QUIET)
    heading = title(sheet.accessibleName(), 28)
    sheet.fill(column(heading, lead(words), *shown, 4, row(close, STRETCH, keep, copy, gap=2)), 720)
    hub.cover(sheet)


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _paint_image(painter: QPainter, rect: QRectF, image: QImage) -> None:
    size = (rect.size() * dpr_of(painter)).toSize()
    painter.drawImage(rect, image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
