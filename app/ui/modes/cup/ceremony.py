"""The trophy is lowered over the champions."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.content.rulesets import league_ruleset
from app.poc.collection.tallies import tally
from app.poc.model.league import Cup
from app.ui.art.effects import paint_rays
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, tr
from app.ui.kit.motion import overshoot, span
from app.ui.kit.paint import around, rounded
from app.ui.theme.tokens import PAPER, Duration, Radius
from app.ui.widgets.finale import Finale


class Ceremony(Finale):
    def __init__(self, hub: Hub, cup: Cup) -> None:
        terms, team = league_ruleset(cup.ruleset).league.cup(cup.id), cup.entrants[0].team
        lines = (
            tr("Champions of the {cup}", cup=tr(terms.name)),
            ", ".join(card_name(each.card) for each in team),
            tr("{gold:,} gold in prizes", gold=sum(terms.prizes)),
            tr("Trophies: {count}", count=tally(hub.save, f"trophy:{cup.id}")),
        )
        super().__init__(hub, team, lines, Duration.EVOLVE)

    def paint_scene(self, painter: QPainter) -> None:
        rounded(
            painter, QRectF(290, 524, 700, 30), Radius.BUTTON, PAPER.tiles["red"], PAPER.gold, 3
        )
        spot = QPointF(640, -150 + 330 * overshoot(span(self.t, 0, 0.45)))
        paint_rays(painter, around(spot, 420), self.t, PAPER.gold)
        paint_glyph(painter, around(spot, 260), "trophy", PAPER.gold)
        paint_glyph(painter, around(spot - QPointF(0, 40), 76), "star", PAPER.card)
