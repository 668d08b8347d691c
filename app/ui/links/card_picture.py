"""A card as a picture to send, with its link in a QR code; and the link out of such a picture."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from app.core.errors import BadInput
from app.ledger.link_text import mentions_link
from app.ledger.links import BadLink
from app.poc.model.cards import Card
from app.ui.art.badges import genre_colour
from app.ui.i18n.words import tr
from app.ui.kit.figures import card_rect, paint_card
from app.ui.kit.paint import (
    CENTRE,
    LEFT,
    clip_rounded,
    inset,
    line,
    painting,
    paragraph,
    rounded,
    saved,
    shadow,
)
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, faded, mixed
from app.ui.widgets.logo import paint_logo

_WIDTH, _HEIGHT = 1600, 1040
_CORNER = 36
_QUIET_MODULES = 4
_LARGEST_RESAMPLED = 4000
_LONGEST_SIDE, _MOST_PIXELS = 65_535, 50_000_000  # the first is the QR reader's limit


def card_picture(card: Card, *, stage: int, level: int, link: str, caption: str) -> QImage:
    image = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32)
    image.fill(PAPER.desk)
    sheet = inset(QRectF(image.rect()), 28)
    with painting(image) as painter:
        shadow(painter, sheet, _CORNER, 10)
        rounded(painter, sheet, _CORNER, PAPER.sheet)
        with saved(painter):
            clip_rounded(painter, sheet, _CORNER)
            _paint_mat(painter, QRectF(sheet.x(), sheet.y(), 740, sheet.height()), card)
        paint_card(painter, card_rect(98, 100, 600), card, stage=stage, level=level, depth=18)
        paragraph(painter, QRectF(820, 48, 700, 126), caption, fonts.title(52), PAPER.ink, CENTRE)
        _paint_code(painter, QRectF(820, 180, 700, 700), link)
        paint_logo(painter, QRectF(820, 908, 72, 72))
        line(painter, QRectF(904, 908, 150, 72), "Gamr", fonts.title(54), PAPER.ink)
        how = tr("Drop this picture on Gamr's window, or paste it there, to take the challenge.")
        paragraph(painter, QRectF(1076, 904, 444, 80), how, fonts.text(24), PAPER.ink_soft, LEFT)
    return image


def qr_image(link: str, size: int) -> QImage:
    """A square of `size` pixels, or of one pixel a module if that is more."""
    import segno

    try:
        # Capitals let the code use its alphanumeric mode, which is a third smaller.
        code = segno.make_qr(link.upper(), error="M")
    except segno.DataOverflowError as error:
        raise BadLink("oversized") from error
    side = len(code.matrix)
    modules = QImage(b"".join(code.matrix), side, side, side, QImage.Format.Format_Indexed8).copy()
    modules.setColorTable([PAPER.card.rgb(), PAPER.lip.rgb()])
    size = max(size, side + 2 * _QUIET_MODULES)
    drawn = side * (size // (side + 2 * _QUIET_MODULES))
    image = QImage(size, size, QImage.Format.Format_RGB32)
    image.fill(PAPER.card)
    with QPainter(image) as painter:
        painter.drawImage((size - drawn) // 2, (size - drawn) // 2, modules.scaled(drawn, drawn))
    return image


def check_size(size: QSize) -> None:
    width, height = size.width(), size.height()
    if max(width, height) > _LONGEST_SIDE or width * height > _MOST_PIXELS:
        raise BadInput(
            "That picture is too large: the limit is 50 million pixels, and 65,535 on a side."
        )


def link_in_picture(image: QImage) -> str | None:
    """The text of the picture's first QR code that mentions a link. It needs no window."""
    import zxingcpp

    check_size(image.size())
    for attempt in _attempts(image):
        grey = attempt.convertToFormat(QImage.Format.Format_Grayscale8)
        rows = memoryview(grey.constBits()).cast("B", (grey.height(), grey.bytesPerLine()))
        view = zxingcpp.ImageView(
            rows, grey.width(), grey.height(), zxingcpp.ImageFormat.Lum, grey.bytesPerLine()
        )
        for code in zxingcpp.read_barcodes(view, zxingcpp.BarcodeFormats(zxingcpp.QRCode)):
            if mentions_link(code.text):
                return code.text.lower() if code.text.isupper() else code.text
    return None


def _attempts(image: QImage) -> Iterator[QImage]:
    """The picture, then enlargements: modules of two or three pixels read better smoothed."""
    if image.isNull():
        return
    yield image
    for scale in (2, 3):
        size = image.size() * scale
        if max(size.width(), size.height()) <= _LARGEST_RESAMPLED:
            yield image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _paint_mat(painter: QPainter, rect: QRectF, card: Card) -> None:
    """Rays in the genre's colour, behind the card."""
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.fillRect(rect, mixed(genre_colour(card.genre), PAPER.desk_dark, 0.25))
    painter.translate(rect.center())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(PAPER.sheet, 0.1))
    for _ in range(18):
        painter.drawPolygon([QPointF(), QPointF(-61, -700), QPointF(61, -700)])
        painter.rotate(20)


def _paint_code(painter: QPainter, rect: QRectF, link: str) -> None:
    rounded(painter, rect, 22, PAPER.card, PAPER.line, 2)
    inside = inset(rect, 8)
    painter.drawImage(inside.topLeft(), qr_image(link, round(inside.width())))
