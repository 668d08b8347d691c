"""The colours and shapes that a control wears, and the surface under it."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QRegion

from app.ui.kit.paint import clip_rounded, inset, rounded, saved, shadow
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, TableStyle, mixed

RIBBON = 6


class Skin(Struct, frozen=True):
    ink: QColor
    soft: QColor
    face: QColor
    edge: QColor
    fill: QColor
    on_fill: QColor
    lip: QColor
    pick: QColor
    tint: QColor
    sheet: QColor = PAPER.sheet
    ribbon: QColor | None = None  # along the top of a page or a sheet
    outline_lip: QColor | None = None  # with one, outlined buttons press down too
    radius: int = Radius.BUTTON
    sheet_radius: int = Radius.SHEET
    font: Callable[[int, int], QFont] = fonts.text  # by size and weight


ON_PAPER = Skin(
    ink=PAPER.ink,
    soft=PAPER.ink_soft,
    face=PAPER.card,
    edge=PAPER.edge,
    fill=PAPER.ink,
    on_fill=PAPER.on_ink,
    lip=PAPER.lip,
    pick=PAPER.pick,
    tint=PAPER.pick_tint,
)


def _on_dark(ink: QColor, soft: QColor, face: QColor, fill: QColor, on_fill: QColor) -> Skin:
    lip, tint = mixed(fill, PAPER.lip, 0.45), mixed(face, ink, 0.16)
    return Skin(ink, soft, face, soft, fill, on_fill, lip, pick=ink, tint=tint)


ON_BAR = _on_dark(PAPER.on_ink, PAPER.desk, PAPER.desk_dark, PAPER.gold, PAPER.ink)


@cache
def on_felt(style: TableStyle) -> Skin:
    return _on_dark(style.words, style.words_soft, style.panel, style.button, style.on_button)


def paint_sheet(painter: QPainter, rect: QRectF, skin: Skin, depth: float) -> None:
    """A sheet with its shadow, and any ribbon."""
    with saved(painter):
        # Blending the shadow under the whole sheet would be most of a page's first frame.
        hidden = inset(rect, skin.sheet_radius + 1).toRect()
        outside = QRegion(inset(rect, -2 * depth - 2).toRect()) - QRegion(hidden)
        painter.setClipRegion(outside, Qt.ClipOperation.IntersectClip)
        shadow(painter, rect, skin.sheet_radius, depth)
    rounded(painter, rect, skin.sheet_radius, skin.sheet)
    if skin.ribbon:
        with saved(painter):
            clip_rounded(painter, rect, skin.sheet_radius)
            painter.fillRect(QRectF(rect.x(), rect.y(), rect.width(), RIBBON), skin.ribbon)
