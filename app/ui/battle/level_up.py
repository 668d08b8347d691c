"""The winner's XP bar filling, and a small celebration when it spills into a new level."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.poc.model.cards import Fighter
from app.poc.model.stats import Combatant, level_progress, stats_of
from app.ui.art.creatures.pose import Pose
from app.ui.art.effects import paint_confetti
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, level_name, stat_gains, tr, xp_words
from app.ui.kit.figures import paint_creature
from app.ui.kit.motion import Beat, Timeline, ease_out, overshoot, span
from app.ui.kit.paint import RIGHT, line, meter, painting, pill, rounded, saved
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration, Radius


class LevelUp(QWidget):
    def __init__(self, hub: Hub, before: Combatant, after: Fighter) -> None:
        super().__init__()
        self._hub, self._before, self._after = hub, before, after
        self.levelled = after.level > before.level
        self._t = 0.0
        self._timeline = Timeline(self, hub.sound, blocking=False)
        self.setFixedHeight(108 if self.levelled else 84)
        self.setAccessibleName(f"{card_name(after.card)}, {level_name(after.level)}")

    def showEvent(self, event: QShowEvent) -> None:
        beats = [
            Beat(Duration.HIT, lambda t: self._frame(t * 0.4)),
            Beat(
                Duration.CELEBRATE,
                lambda t: self._frame(0.4 + t * 0.6),
                sound="level" * self.levelled,
            ),
        ]
        self._timeline.play(beats, self._hub.pace)

    def paintEvent(self, event: QPaintEvent) -> None:
        after, rules, whole = self._after, self._hub.rules, QRectF(self.rect())
        cheer = span(self._t, 0.4, 1) * self.levelled
        with painting(self) as painter:
            rounded(
                painter,
                whole,
                Radius.CARD,
                PAPER.card,
                PAPER.gold if cheer else PAPER.line,
                2 if cheer else 1,
            )
            size = whole.height() - 8
            pose = Pose.HAPPY if cheer else Pose.IDLE
            paint_creature(painter, QRectF(6, 4, size, size), after.card, after.stage, pose)
            area = QRectF(size + 16, 10, whole.width() - size - 32, 22)
            bold, small = fonts.text(15, fonts.BOLD), fonts.text(13, fonts.MEDIUM)
            line(painter, area.adjusted(0, 0, -96, 0), card_name(after.card), bold, PAPER.ink)
            share = level_progress(rules, after) * ease_out(
                cheer if self.levelled else span(self._t, 0, 0.5)
            )
            if self.levelled and not cheer:
                share = span(self._t, 0, 0.4)
            meter(painter, QRectF(area.x(), 38, area.width(), 10), share, PAPER.pick, PAPER.well)
            line(painter, area.translated(0, 42), xp_words(rules, after), small, PAPER.ink_soft)
            if cheer:
                self._paint_cheer(painter, area, cheer)
            else:
                line(painter, area, level_name(self._before.level), bold, PAPER.ink, RIGHT)

    def _paint_cheer(self, painter: QPainter, area: QRectF, t: float) -> None:
        before, after = self._before, self._after
        stats = stats_of(self._hub.rules, after, before.set_bonus)
        gains = stat_gains(before.stats, stats)
        line(painter, area.translated(0, 66), gains, fonts.text(14, fonts.BOLD), PAPER.good)
        with saved(painter):
            painter.translate(area.right() - 42, area.center().y())
            grown = overshoot(span(t, 0, 0.25))
            painter.scale(grown, grown)
            painter.rotate(-4)
            words = tr("Level {level}!", level=after.level)
            pill(painter, QPointF(), words, fonts.text(16, fonts.HEAVY), PAPER.gold, PAPER.ink)
        if t < 1:
            paint_confetti(painter, QRectF(self.rect()), t, after.card.seed)

    def _frame(self, t: float) -> None:
        self._t = t
        self.update()
