"""A scene that fills the window, with a cheering team and four lines of credits."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QShowEvent

from app.poc.model.stats import Combatant
from app.ui.art.creatures.pose import Pose
from app.ui.art.effects import paint_confetti, paint_rays
from app.ui.base.hub import Hub
from app.ui.i18n.prompts import go_on_words
from app.ui.kit.buttons import ENTER
from app.ui.kit.figures import paint_creature
from app.ui.kit.motion import Beat, Timeline, ease_out, span
from app.ui.kit.paint import CENTRE, around, line, painting
from app.ui.kit.sheet import Overlay
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER

_SIZE = 1280, 800  # its own space


class Finale(Overlay):
    def __init__(
        self, hub: Hub, team: Sequence[Combatant], lines: tuple[str, str, str, str], duration: int
    ) -> None:
        super().__init__(" ".join(lines))
        self._hub, self._team, self._credits, self._duration = hub, team, lines, duration
        self.t = 0.0
        self.timeline = Timeline(self, hub.sound)
        self.keys |= dict.fromkeys((*ENTER, Qt.Key.Key_Space), self.dismiss)

    def paint_scene(self, painter: QPainter) -> None:
        """What stands behind the team. It should have arrived by the time that `t` is 0.45."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        if self.t == 0:
            self.timeline.play([Beat(self._duration, self._frame, sound="evolve")], self._hub.pace)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, cheer = (
            min(self.width() / _SIZE[0], self.height() / _SIZE[1]),
            span(self.t, 0.45, 0.7),
        )
        with painting(self) as painter:
            painter.fillRect(self.rect(), PAPER.desk_dark)
            painter.translate(
                (self.width() - _SIZE[0] * unit) / 2, (self.height() - _SIZE[1] * unit) / 2
            )
            painter.scale(unit, unit)
            if cheer:
                paint_rays(painter, around(QPointF(640, 450), 700), cheer, PAPER.gold)
            self.paint_scene(painter)
            for place, member in enumerate(self._team):
                hop = abs(math.sin(cheer * 3 * math.pi)) * 24
                spot = QPointF(640 + (place - (len(self._team) - 1) / 2) * 220, 440 - hop)
                pose = Pose.HAPPY if cheer else Pose.IDLE
                paint_creature(painter, around(spot, 220), member.card, member.stage, pose)
            if 0 < cheer < 1:
                paint_confetti(painter, QRectF(0, 0, *_SIZE), cheer, "finale")
            self._paint_credits(painter)

    def _paint_credits(self, painter: QPainter) -> None:
        looks = (
            (596, fonts.title(44), PAPER.on_ink),
            (648, fonts.text(21, fonts.BOLD), PAPER.gold),
            (680, fonts.text(18), PAPER.desk),
            (718, fonts.text(21, fonts.BOLD), PAPER.on_ink),
            (768, fonts.text(15), PAPER.desk),
        )
        lines = *self._credits, go_on_words()
        for number, (words, (y, font, colour)) in enumerate(zip(lines, looks, strict=True)):
            start = 0.45 + number * 0.11
            painter.setOpacity(ease_out(span(self.t, start, start + 0.08)))
            line(painter, around(QPointF(640, y), 1200, 56), words, font, colour, CENTRE)

    def _frame(self, t: float) -> None:
        self.t = t
        self.update()
