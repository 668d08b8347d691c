"""A box on the shelf: its art on a tile colour, a title, a tagline and a small line."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from app.ui.art.fill_in import FILL_IN
from app.ui.art.shapes import canvas
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.kit.buttons import RING, Pressable
from app.ui.kit.figures import Figure
from app.ui.kit.layout import Tall
from app.ui.kit.paint import clip_rounded, line, painting, rounded, saved, shadow
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, faded

ART = QRectF(0, 0, 320, 200)  # box art is drawn in this space, then scaled
_WORDS_HEIGHT = 82
_LIFT = 4
_LEAST_POSTER = 100


class Box(Struct, frozen=True):
    title: str
    tagline: str
    small: str
    tile: str
    art: Callable[[QPainter], None]
    place: Place  # where it leads
    subject: object = None


class BoxButton(Pressable):
    def __init__(self, hub: Hub, box: Box) -> None:
        super().__init__(box.title, partial(hub.go, box.place, box.subject))
        self.box = box
        self._art = QPixmap()
        self.setAccessibleDescription(f"{box.tagline}. {box.small}")

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return round((width - 2 * RING) * 10 / 16) + _WORDS_HEIGHT + 2 * (RING + _LIFT)

    def sizeHint(self) -> QSize:
        return QSize(220, self.heightForWidth(220))

    def paint(self, painter: QPainter) -> None:
        lift = _LIFT * (self.hovered or self.ringed)
        face = self.face().adjusted(0, _LIFT - lift, 0, -_LIFT - lift)
        shadow(painter, face, Radius.CARD, 3 + lift)
        rounded(painter, face, Radius.CARD, PAPER.card)
        self.paint_ring(painter, face, Radius.CARD, PAPER.pick)
        self._paint_art(painter, face)
        words = QRectF(face.x() + 12, face.bottom() - _WORDS_HEIGHT + 8, face.width() - 22, 28)
        line(painter, words, self.box.title, fonts.title(21), PAPER.ink)
        line(painter, words.translated(0, 23), self.box.tagline, fonts.text(13), PAPER.ink_soft)
        small = self.box.small.upper()
        line(painter, words.translated(0, 44), small, fonts.kicker(11), PAPER.ink_soft)

    def _paint_art(self, painter: QPainter, face: QRectF) -> None:
        width, picture = face.width(), self._art
        if picture.width() != round(width * self.devicePixelRatioF()):
            if FILL_IN.postpones(painter):
                tile = QRectF(face.x(), face.y(), width, width * 10 / 16)
                rounded(painter, tile, Radius.CARD, PAPER.tiles[self.box.tile])
                return
            picture = self._art = self._draw(width)
        painter.drawPixmap(face.topLeft(), picture)

    def _draw(self, width: float) -> QPixmap:
        height = width * 10 / 16
        picture = canvas(width, height, self.devicePixelRatioF())
        with painting(picture) as painter:
            whole = QRectF(0, 0, width, height + Radius.CARD)
            rounded(painter, whole, Radius.CARD, PAPER.tiles[self.box.tile])
            clip_rounded(painter, whole, Radius.CARD)
            painter.scale(width / ART.width(), width / ART.width())
            with saved(painter):
                _light(painter)
            self.box.art(painter)
        return picture


def poster(tile: str, art: Callable[[QPainter], None], least_height: int = 0) -> Tall:
    """A box's art, in whatever height a page has to spare. A mere strip is left as paper."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        if rect.height() >= _LEAST_POSTER:
            paint_art(painter, rect, tile, art)

    return Tall(Figure(draw, None, least_height).growing())


def paint_art(painter: QPainter, rect: QRectF, tile: str, art: Callable[[QPainter], None]) -> None:
    """A box's art on its tile colour, standing on the bottom of `rect`."""
    rounded(painter, rect, Radius.CARD, PAPER.tiles[tile])
    clip_rounded(painter, rect, Radius.CARD)
    scale = min(rect.width() / ART.width(), rect.height() / ART.height())
    painter.translate(
        (rect.width() - ART.width() * scale) / 2, rect.height() - ART.height() * scale
    )
    painter.scale(scale, scale)
    with saved(painter):
        _light(painter)
    art(painter)


def _light(painter: QPainter) -> None:
    for radius in (150, 105):
        circle = QRectF(160 - radius, 105 - radius, 2 * radius, 2 * radius)
        rounded(painter, circle, radius, faded(PAPER.card, 0.08))
