"""Pictures of cards, each drawn once. The code that draws them loads after the first frame."""

from PySide6.QtGui import QPixmap

from app.poc.model.cards import Card
from app.ui.art.cache import PIXMAPS, painting
from app.ui.art.shapes import canvas, placed
from app.ui.theme.tokens import CARD_RATIO, DEFAULT_TABLE, TableStyle


def card_pixmap(
    card: Card,
    width: int,
    dpr: float,
    *,
    stage: int = 1,
    level: int | None = None,
    unmet: bool = False,
    style: TableStyle = DEFAULT_TABLE,
) -> QPixmap:
    """The face of a card. An `unmet` one shows only its outline, genre, rarity and a clue."""

    def make() -> QPixmap:
        from app.ui.art.face.layout import Face

        pixmap = canvas(width, width * CARD_RATIO, dpr)
        with painting(pixmap) as painter:
            Face(painter, card, width, unmet, style).paint(dpr, stage, level)
        return pixmap

    return PIXMAPS.get(("card", card, width, dpr, stage, level, unmet, style), make)


def card_is_drawn(
    card: Card,
    width: int,
    dpr: float,
    *,
    stage: int,
    level: int | None,
    unmet: bool,
    style: TableStyle = DEFAULT_TABLE,
) -> bool:
    """Whether `card_pixmap` would return at once."""
    return ("card", card, width, dpr, stage, level, unmet, style) in PIXMAPS


def card_back_pixmap(width: int, dpr: float, style: TableStyle) -> QPixmap:
    def make() -> QPixmap:
        from app.ui.art.face.frames import paint_back

        pixmap = canvas(width, width * CARD_RATIO, dpr)
        with painting(pixmap) as painter, placed(painter, scale=width / 100):
            paint_back(painter, style)
        return pixmap

    return PIXMAPS.get(("back", width, dpr, style), make)
