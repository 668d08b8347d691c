"""A perk's medal, wherever it is shown, and a card's ribbon."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.poc.league.effects.passive import Passive
from app.poc.league.ruleset import LeagueRuleset, Perk
from app.poc.text.playthrough import passive_words
from app.ui.art.glyphs import paint_glyph
from app.ui.art.palette import PAINTS
from app.ui.art.shapes import placed
from app.ui.art.sketch import Sketch, solid, trim
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable
from app.ui.kit.figures import Figure
from app.ui.kit.layout import Part, row
from app.ui.kit.paint import CENTRE, around, inset, line, rounded
from app.ui.kit.text import explain, strong
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER
from app.ui.widgets.quirks import FAMILY_ICONS

# A tier's fill, its icon's ink, and how round it is: a glitch is square as well as red.
_TIERS = {
    "common": (PAPER.tiles["blue"], PAPER.card, 0.5),
    "rare": (PAPER.gold, PAPER.ink, 0.32),
    "glitch": (PAPER.tiles["red"], PAPER.card, 0.06),
    "boon": (PAPER.tiles["teal"], PAPER.card, 0.5),
}
_OTHER_TIERS = PAPER.tiles["violet"], PAPER.card, 0.18


def tier_name(perk: Perk) -> str:
    return {
        "common": tr("Power-up"),
        "rare": tr("Rare power-up"),
        "glitch": tr("Glitch"),
        "boon": tr("For one fight"),
    }.get(perk.tier, tr("New Game+"))


def paint_medal(painter: QPainter, rect: QRectF, icon: str, tier: str = "") -> None:
    fill, ink, roundness = _TIERS.get(tier, _OTHER_TIERS)
    size = rect.width()
    rounded(painter, rect, size * roundness, fill, PAPER.card, max(1.5, size / 22))
    paint_glyph(painter, inset(rect, size * 0.22), icon, ink)


def paint_passive(painter: QPainter, rect: QRectF, passive: Passive) -> None:
    if isinstance(passive, Perk):
        paint_medal(painter, rect, passive.icon, passive.tier)
    else:
        paint_medal(painter, rect, FAMILY_ICONS[passive.family])


def ribbon_name(plus: int) -> str:
    return tr("New Game+ {plus} ribbon", plus=plus) if plus else tr("Playthrough ribbon")


def paint_ribbon(painter: QPainter, rect: QRectF, plus: int) -> None:
    """A rosette with the New Game+ that was beaten, in a square's upper part."""
    paint = "gold" if plus == 10 else "blush" if plus >= 5 else "magic"
    centre = QPointF(rect.center().x(), rect.y() + rect.height() * 0.38)
    with placed(painter, centre.x(), centre.y(), rect.height() / 44):
        Sketch(painter, PAINTS).draw(
            trim("red", "P.5 0 6 8 3 14 24 8 21 4 26 X"),
            solid(paint, "S0 0 12 15.5 13"),
            trim("white", "O0 0 9.5"),
        )
    face = around(centre, rect.height() * 0.36)
    if plus:
        line(
            painter,
            face,
            str(plus),
            fonts.text(round(rect.height() * 0.3), fonts.HEAVY),
            PAPER.ink,
            CENTRE,
        )
    else:
        paint_glyph(painter, inset(face, 1), "star", PAPER.ink)


def ribbon_tag(plus: int | None) -> Part:
    if plus is None:
        return None
    rosette = Figure(partial(paint_ribbon, plus=plus), 24, 30)
    return row(rosette, strong(ribbon_name(plus)), gap=5)


class PerkTag(Pressable):
    """A medal that explains itself, and swells when its passive fires."""

    def __init__(self, rules: LeagueRuleset, passive: Passive, ring: QColor) -> None:
        super().__init__(tr(passive.name))
        self.passive, self._ring, self._swell = passive, ring, 0.0
        explain(self, f"{tr(passive.name)}: {passive_words(rules, passive, tr)}")

    def swell(self, share: float) -> None:
        self._swell = share
        self.update()

    def paint(self, painter: QPainter) -> None:
        face = self.face()
        self.paint_ring(painter, face, face.width() / 2, self._ring)
        if self._swell:
            rounded(painter, inset(face, -4 * self._swell), face.width(), PAPER.gold)
        paint_passive(painter, inset(face, -1.5 * self._swell), self.passive)
