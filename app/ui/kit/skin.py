"""The colours that a control wears on the surface under it."""

from functools import cache

from msgspec import Struct
from PySide6.QtGui import QColor

from app.ui.theme.tokens import PAPER, TableStyle, mixed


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
