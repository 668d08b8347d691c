"""Reading a file that may hold a link. Commands use this too, so it needs no window."""

import re
from pathlib import Path

from app import files
from app.core.decoding import text_of
from app.core.errors import BadInput
from app.ledger.link_text import MAX_TEXT_LENGTH

MAX_PICTURE_BYTES = 32 * 1024 * 1024

# Qt's own guess would take some texts for pictures.
_PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_PAGE_LINK = re.compile(rb'<meta name="gamr-challenge" content="(gamr://c/[a-z2-7]+)')
_PAGE_HEAD = 64 * 1024


def text_of_file(path: Path) -> str:
    """For a picture or a challenge page, its link. For anything else, its text."""
    data = _bytes_of(path)
    if _is_picture(data):
        return _link_in(data, path)
    if page := _PAGE_LINK.search(data, 0, _PAGE_HEAD):
        return page[1].decode()
    if len(data) > MAX_TEXT_LENGTH:
        raise _too_large(path)
    return text_of(data)


def _bytes_of(path: Path) -> bytes:
    with files.reading(path):
        if not path.is_file():  # a pipe or a device would never finish
            raise BadInput("There is no file at {path}.", path=path)
        with path.open("rb") as file:
            data = file.read(MAX_PICTURE_BYTES + 1)
    if len(data) > MAX_PICTURE_BYTES:
        raise _too_large(path)
    return data


def _is_picture(data: bytes) -> bool:
    webp = data[:4] == b"RIFF" and data[8:12] == b"WEBP"
    bitmap = data[:2] == b"BM" and data[6:10] == bytes(4)
    return webp or bitmap or data.startswith(_PICTURE_STARTS)


def _link_in(data: bytes, path: Path) -> str:
    from PySide6.QtCore import QBuffer
    from PySide6.QtGui import QImageReader

    from app.ui.links.card_picture import check_size, link_in_picture

    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    check_size(reader.size())
    image = reader.read()
    if image.isNull():
        raise BadInput("The picture {name} is damaged, or of an unknown kind.", name=path.name)
    if link := link_in_picture(image):
        return link
    raise BadInput("The picture {name} has no Gamr QR code that can be read.", name=path.name)


def _too_large(path: Path) -> BadInput:
    return BadInput("The file {name} is too large to be a link or a card picture.", name=path.name)
