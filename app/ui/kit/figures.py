"""Things that are looked at rather than operated: cards, creatures, marks and meters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from app.poc.model.cards import Card, Genre, Rarity, Rating
from app.ui.art.badges import paint_genre_mark, paint_rarity_mark, paint_rating_mark
from app.ui.art.card import card_is_drawn, card_pixmap
from app.ui.art.creatures.creature import creature_is_drawn, creature_pixmap
from app.ui.art.creatures.pose import Pose
from app.ui.art.fill_in import FILL_IN
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import card_name, genre_name, rarity_name, rating_name
from app.ui.kit.chips import Mark
from app.ui.kit.layout import row
from app.ui.kit.paint import around, inset, meter, painting, picture, rounded, shadow
from app.ui.kit.text import label
from app.ui.theme import fonts
from app.ui.theme.tokens import CARD_RATIO, DEFAULT_TABLE, PAPER, TableStyle

CARD_CORNER = 0.06  # of a card's width
_ANY_HEIGHT = (1 << 24) - 1  # Qt's QWIDGETSIZE_MAX


class Figure(QWidget):
    """A drawing made by a function. With no width it takes what the layout gives."""

    def __init__(
        self,
        draw: Callable[[QPainter, QRectF], object],
        width: int | None,
        height: int,
        name: str = "",
    ) -> None:
        super().__init__()
        self._draw = draw
        self.setAccessibleName(name)
        self.setFixedHeight(height)
        if width is None:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        else:
            self.setFixedWidth(width)

    def growing(self) -> "Figure":
        """Makes its height only the least that it takes."""
        self.setMaximumHeight(_ANY_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        return self

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._draw(painter, QRectF(self.rect()))


def dpr_of(painter: QPainter) -> float:
    """The device pixel ratio of what is being painted."""
    return painter.device().devicePixelRatioF()


def card_rect(x: float, y: float, width: float) -> QRectF:
    return QRectF(round(x), round(y), round(width), round(round(width) * CARD_RATIO))


def paint_card(
    painter: QPainter,
    rect: QRectF,
    card: Card,
    *,
    stage: int = 1,
    level: int | None = None,
    unmet: bool = False,
    style: TableStyle = DEFAULT_TABLE,
    depth: float = 4,
) -> None:
    width, dpr = round(rect.width()), dpr_of(painter)
    if depth:
        shadow(painter, rect.adjusted(0, -1, 0, 0), width * CARD_CORNER, depth)
    drawn = card_is_drawn(card, width, dpr, stage=stage, level=level, unmet=unmet, style=style)
    if drawn or not FILL_IN.postpones(painter):
        pixmap = card_pixmap(card, width, dpr, stage=stage, level=level, unmet=unmet, style=style)
        painter.drawPixmap(rect.topLeft(), pixmap)
    else:
        rounded(painter, rect, width * CARD_CORNER, style.card)


def paint_creature(
    painter: QPainter,
    rect: QRectF,
    card: Card,
    stage: int = 1,
    pose: Pose = Pose.IDLE,
    *,
    silhouette: bool = False,
) -> None:
    size, dpr = round(rect.width()), dpr_of(painter)
    drawn = creature_is_drawn(card, size, dpr, stage=stage, pose=pose, silhouette=silhouette)
    if drawn or not FILL_IN.postpones(painter):
        pixmap = creature_pixmap(card, size, dpr, stage=stage, pose=pose, silhouette=silhouette)
        # Between pixels it would blur.
        picture(painter, QRectF(round(rect.x()), round(rect.y()), size, size), pixmap)


def paint_pick(painter: QPainter, centre: QPointF, size: float, style: TableStyle) -> None:
    """A tick on what is picked at a table, where a ring would say whose turn it is."""
    disc = around(centre, size)
    rounded(painter, disc, size / 2, style.words, style.panel, 2)
    paint_glyph(painter, inset(disc, size * 0.2), "check-bold", style.panel)


def card_figure(
    card: Card, width: int, *, stage: int = 1, level: int | None = None, unmet: bool = False
) -> Figure:
    def draw(painter: QPainter, _rect: QRectF) -> None:
        paint_card(painter, card_rect(4, 1, width), card, stage=stage, level=level, unmet=unmet)

    return Figure(draw, width + 8, round(width * CARD_RATIO) + 6, "" if unmet else card_name(card))


def growing_card(card: Card, least_width: int, *, stage: int = 1, level: int | None) -> Figure:
    """A card as large as the room that it is given."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        width = min(rect.width() - 8, (rect.height() - 6) / CARD_RATIO)
        corner = (rect.width() - width) / 2, (rect.height() - 4 - width * CARD_RATIO) / 2
        paint_card(painter, card_rect(*corner, width), card, stage=stage, level=level)

    figure = Figure(draw, None, round(least_width * CARD_RATIO) + 6, card_name(card)).growing()
    figure.setMinimumWidth(least_width + 8)
    return figure


def creature_figure(card: Card, size: int, stage: int = 1, pose: Pose = Pose.IDLE) -> Figure:
    return Figure(
        partial(paint_creature, card=card, stage=stage, pose=pose), size, size, card_name(card)
    )


def glyph_figure(name: str, size: int = 20, colour: QColor = PAPER.ink) -> Figure:
    return Figure(lambda painter, rect: paint_glyph(painter, rect, name, colour), size, size)


def meter_figure(share: float, colour: QColor = PAPER.pick, height: int = 10) -> Figure:
    return Figure(partial(meter, share=share, fill=colour, track=PAPER.well), None, height)


def genre_mark(genre: Genre) -> Mark:
    return lambda painter, rect: paint_genre_mark(painter, rect, genre)


def rarity_mark(rarity: Rarity) -> Mark:
    return lambda painter, rect: paint_rarity_mark(painter, rect, rarity)


def tag(mark: Mark, words: str) -> QLayout:
    """A shape and its word."""
    return row(Figure(mark, 22, 22), label(words, fonts.text(14, fonts.MEDIUM), wrap=False), gap=6)


def genre_tag(genre: Genre) -> QLayout:
    return tag(genre_mark(genre), genre_name(genre))


def rarity_tag(rarity: Rarity) -> QLayout:
    return tag(rarity_mark(rarity), rarity_name(rarity))


def rating_tag(rating: Rating) -> QLayout:
    return tag(lambda painter, rect: paint_rating_mark(painter, rect, rating), rating_name(rating))


def paint_fitted(painter: QPainter, rect: QRectF, image: QImage) -> None:
    """A picture as large as fits, in the middle."""
    size = image.size().toSizeF().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
    spot = QRectF(rect.topLeft(), size)
    spot.moveCenter(rect.center())
    pixels = (size * dpr_of(painter)).toSize()
    painter.drawImage(spot, image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))
