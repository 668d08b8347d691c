"""Evolution: the creature flickers between its two forms, faster and faster, then bursts out."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QRadialGradient

from app.poc.model import names
from app.poc.model.cards import Fighter
from app.ui.art.creatures.creature import creature_pixmap
from app.ui.art.creatures.pose import Pose
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, tr
from app.ui.kit.figures import dpr_of
from app.ui.kit.motion import overshoot, span
from app.ui.kit.paint import around, picture, rounded
from app.ui.theme.tokens import PAPER, Duration, faded
from app.ui.widgets.celebration import Celebration

_BURST = 0.6  # when the new form appears
_SPARKS = 18


class Evolution(Celebration):
    duration = Duration.EVOLVE

    def __init__(self, hub: Hub, fighter: Fighter, gains: str) -> None:
        stage = names.STAGE[fighter.stage]
        words = tr("{name} evolves to stage {stage}!", name=card_name(fighter.card), stage=stage)
        super().__init__(hub, fighter, gains, words, "evolve")

    def revealed(self) -> float:
        return span(self.t, _BURST, 1)

    def paint_subject(self, painter: QPainter, centre: QPointF, height: float) -> None:
        size, stage, build = round(height * 1.1), self.fighter.stage, span(self.t, 0.08, _BURST)
        if self.t >= _BURST:
            pose, dark, scale = Pose.HAPPY, False, 0.7 + 0.3 * overshoot(span(self.t, _BURST, 0.74))
        else:
            # Under three changes a second, so that it is not a strobe.
            wave = math.cos(build**1.5 * 2.5 * math.tau)
            pose, dark, scale = Pose.IDLE, build > 0, 0.55 + 0.25 * abs(wave)
            stage -= wave > 0
        self._paint_glow(painter, centre, size, build * (1 - span(self.t, _BURST, 0.8)))
        card, dpr = self.fighter.card, dpr_of(painter)
        pixmap = creature_pixmap(card, size, dpr, stage=stage, pose=pose, silhouette=dark)
        picture(painter, around(centre, size * scale), pixmap)

    def _paint_glow(self, painter: QPainter, centre: QPointF, size: int, power: float) -> None:
        if power <= 0:
            return
        radius = size * (0.4 + 0.35 * power)
        glow = QRadialGradient(centre, radius)
        glow.setColorAt(0.3, faded(PAPER.on_ink, power))
        glow.setColorAt(1, faded(PAPER.gold, 0))
        rounded(painter, around(centre, 2 * radius), radius, QBrush(glow))
        for spark in range(_SPARKS):
            left = (spark * 0.37 - self.t * 4) % 1  # each falls inwards, again and again
            turn = spark * math.tau / _SPARKS + left
            spot = centre + QPointF(math.cos(turn), math.sin(turn)) * size * (0.2 + 0.6 * left)
            dot: QRectF = around(spot, size * 0.025)
            rounded(painter, dot, dot.width() / 2, faded(PAPER.gold, power * (1 - left) * 2))
