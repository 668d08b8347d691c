"""A genre matchup as a shape, a colour and words."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.poc.combat.facts import Strike
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import tr
from app.ui.theme.tokens import TableStyle

_SHAPES = {1: "chevron-double-up", 0: "equal", -1: "chevron-double-down"}


def edge_colour(edge: int, style: TableStyle) -> QColor:
    return {1: style.good, 0: style.warn, -1: style.bad}[edge]


def edge_words(edge: int) -> str:
    return {1: tr("Your advantage"), 0: tr("Even match"), -1: tr("Their advantage")}[edge]


def paint_edge(painter: QPainter, rect: QRectF, edge: int, style: TableStyle) -> None:
    paint_glyph(painter, rect, _SHAPES[edge], edge_colour(edge, style))


def health_colour(share: float, style: TableStyle) -> QColor:
    return style.good if share > 0.5 else style.warn if share > 0.2 else style.bad


def cry_of(strike: Strike) -> str:
    """The words under a blow's number, if any."""
    if strike.crit:
        return tr("Critical hit!")
    if strike.effect == 100:
        return ""
    return tr("Super effective!") if strike.effect > 100 else tr("Resisted")
