"""Marks for genre, rarity and rating. Each value has a shape of its own as well as a colour."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from app.poc.model.cards import Genre, Rarity, Rating
from app.ui.art.glyphs import paint_glyph
from app.ui.art.palette import ART, PAINTS, WHITE, tinted
from app.ui.art.shapes import pen, placed, shape
from app.ui.theme import fonts

# Shapes are drawn around the origin in a square of side 100.
_CIRCLE = "O0 0 44"
_SQUARE = "R-41 -41 82 82 18"
_HEXAGON = "H8 0 -47 42 -24 42 24 0 47"
_SHIELD = "M0 -45 L40 -35 L40 2 Q38 32 0 45 Q-38 32 -40 2 L-40 -35 Z"

_GENRES: dict[Genre, tuple[str, str]] = {
    "fps": (_CIRCLE, "crosshairs-gps"),
    "horror": (
        "M-40 44 L-40 -4 C-40 -58 40 -58 40 -4 L40 44 L20 36 0 44 -20 36 Z",
        "skull",
    ),
    "rpg": (_SHIELD, "sword"),
    "platformer": (_SQUARE, "run-fast"),
    "puzzle": (_HEXAGON, "puzzle"),
    "strategy": ("H4 11 -43 11 -34 22 -34 22 -43 42 -43 42 43", "chess-knight"),
}
_RARITIES: dict[Rarity, str] = {
    "common": "O0 0 34",
    "uncommon": "H8 0 -44 46 37",
    "rare": "H6 0 -47 41 0 0 47",
    "epic": "H4 25 -36 46 -9 0 45",
    "legendary": "S0 4 5 50 26",
}
_RATINGS: dict[Rating, str] = {
    3: _CIRCLE,
    7: _SQUARE,
    12: _SHIELD,
    16: _HEXAGON,
    18: "S0 0 10 48 38",
    None: "H10 0 -49 49 0 0 49",
}


def genre_colour(genre: Genre) -> QColor:
    return QColor(ART.genres[genre])


def rarity_colour(rarity: Rarity) -> QColor:
    return QColor(ART.rarities[rarity])


def rating_colour(rating: Rating) -> QColor:
    return QColor(ART.ratings[str(rating or "none")])


def paint_genre_mark(painter: QPainter, rect: QRectF, genre: Genre) -> None:
    outline, glyph = _GENRES[genre]
    with _badge(painter, rect, outline, genre_colour(genre)):
        paint_glyph(painter, QRectF(-28, -28, 56, 56), glyph, WHITE)


def paint_rarity_mark(painter: QPainter, rect: QRectF, rarity: Rarity) -> None:
    colour = rarity_colour(rarity)
    heart = PAINTS["gold"] if rarity == "legendary" else tinted(colour, 0.5)
    outline = _RARITIES[rarity]
    with _badge(painter, rect, outline, colour):
        painter.translate(0, {"uncommon": 5, "legendary": 2}.get(rarity, 0))
        painter.scale(0.52, 0.52)
        painter.fillPath(shape(outline), heart)


def paint_rating_mark(painter: QPainter, rect: QRectF, rating: Rating) -> None:
    with _badge(painter, rect, _RATINGS[rating], rating_colour(rating)):
        painter.fillPath(_figures(str(rating or "–")), WHITE)


@cache
def _figures(text: str) -> QPainterPath:
    path = QPainterPath()
    # The strokes of a variable font overlap.
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, fonts.text(68 if len(text) == 1 else 54, fonts.HEAVY, -2), text)
    return path.translated(-path.boundingRect().center())


@contextmanager
def _badge(painter: QPainter, rect: QRectF, outline: str, colour: QColor) -> Iterator[None]:
    side = min(rect.width(), rect.height())
    with placed(painter, rect.center().x(), rect.center().y(), side / 102):
        # The colour shows on paper; the light rim shows on felt.
        painter.strokePath(shape(outline), pen(PAINTS["rim"], 11))
        painter.fillPath(shape(outline), colour)
        yield
