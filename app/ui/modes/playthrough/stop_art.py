"""A stop's token, on the map and along a finished route."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.poc.modes.playthrough.content import StopKind
from app.poc.modes.playthrough.maps import Stop
from app.ui.art.badges import paint_genre_mark
from app.ui.art.glyphs import paint_glyph
from app.ui.kit.figures import paint_creature
from app.ui.kit.paint import around, inset, rounded
from app.ui.theme.tokens import PAPER

LOOKS: dict[StopKind, tuple[str, str]] = {  # an icon, and a tile colour
    "wild": ("paw", "green"),
    "rival": ("sword-cross", "orange"),
    "elite": ("crown", "red"),
    "boss": ("skull", "night"),
    "save": ("content-save", "blue"),
    "shop": ("basket", "teal"),
    "event": ("help", "violet"),
}


def paint_tile(painter: QPainter, rect: QRectF, icon: str, tile: str) -> None:
    size = rect.width()
    rounded(painter, rect, size * 0.27, PAPER.tiles[tile], PAPER.card, size / 22)
    paint_glyph(painter, inset(rect, size * 0.24), icon, PAPER.card)


def paint_stop(painter: QPainter, rect: QRectF, stop: Stop) -> None:
    """A fight shows its first foe and every foe's genre, so that a route can be planned by eye."""
    icon, tile = LOOKS[stop.kind]
    size = rect.width()
    if not (stop.is_fight and stop.foes):
        paint_tile(painter, inset(rect, size * 0.1), icon, tile)
        return
    foes, mark = stop.foes.members, min(24, size * 0.32)
    if stop.kind != "boss":
        rounded(painter, rect, size / 2, PAPER.tiles[tile], PAPER.card, size / 28)
    paint_creature(painter, inset(rect, size * 0.06), foes[0].card, foes[0].stage)
    for index, foe in enumerate(foes):
        spot = QPointF(
            rect.right() - mark * (0.4 + 0.9 * (len(foes) - 1 - index)), rect.bottom() - mark * 0.4
        )
        rounded(painter, around(spot, mark + 2), mark, PAPER.card)
        paint_genre_mark(painter, around(spot, mark * 0.86), foe.card.genre)
    if stop.kind in ("rival", "elite"):
        badge = around(rect.topLeft() + QPointF(mark, mark) * 0.45, mark * 1.1)
        rounded(painter, badge, mark, PAPER.gold if stop.kind == "elite" else PAPER.card, PAPER.ink)
        paint_glyph(painter, inset(badge, mark * 0.2), icon, PAPER.ink)
