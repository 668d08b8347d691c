"""The end of a winning run: the shelves fill again, and the credits name who did it."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QShowEvent

from app.poc.league.ruleset import LeagueRuleset
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.maps import games_of
from app.poc.modes.playthrough.party import as_team
from app.poc.modes.playthrough.run import visited
from app.poc.modes.playthrough.tables import Run
from app.ui.art.creatures.faces import Pose
from app.ui.art.effects import paint_confetti, paint_rays
from app.ui.art.glyphs import paint_emblem
from app.ui.art.palette import ART, PAINTS
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.buttons import ENTER
from app.ui.kit.figures import paint_creature
from app.ui.kit.motion import Beat, Timeline, ease_out, overshoot, span
from app.ui.kit.paint import CENTRE, around, line, painting, rounded
from app.ui.kit.sheet import Overlay
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration, faded

_SIZE = 1280, 800  # its own space
_SHELF = QRectF(50, 36, 1180, 78)


class Ending(Overlay):
    def __init__(self, hub: Hub, rules: LeagueRuleset, run: Run) -> None:
        content, plus = content_of(rules), run.setup.plus
        self._team = as_team(rules, run.party).members
        self._shelves = [games_of(rules, era) for era in content.eras]
        bosses = [
            content.bosses[each.name].name for each in visited(rules, run) if each.kind == "boss"
        ]
        last = (
            tr("New Game+ {plus} is open.", plus=plus + 1)
            if plus < len(content.plus)
            else tr("There is nothing left to beat. Go outside.")
        )
        self._credits = (
            tr("Every game is back on its shelf."),
            tr("Starring {names}", names=", ".join(each.card.name for each in self._team)),
            tr("With {names} as themselves", names=", ".join(bosses)),
            f"{tr('Thank you for playing.')} {last}",
        )
        super().__init__(" ".join(self._credits))
        self._hub, self.t = hub, 0.0
        self.timeline = Timeline(self, hub.sound)
        self.keys |= dict.fromkeys((*ENTER, Qt.Key.Key_Space), self.dismiss)

    def showEvent(self, event: QShowEvent) -> None:
        if self.t == 0:
            self.timeline.play(
                [Beat(3 * Duration.EVOLVE, self._frame, sound="evolve")], self._hub.pace
            )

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
            self._paint_shelves(painter)
            for place, member in enumerate(self._team):
                hop = abs(math.sin(cheer * 3 * math.pi)) * 24
                spot = QPointF(640 + (place - (len(self._team) - 1) / 2) * 220, 440 - hop)
                pose = Pose.HAPPY if cheer else Pose.IDLE
                paint_creature(painter, around(spot, 220), member.card, member.stage, pose)
            if 0 < cheer < 1:
                paint_confetti(painter, QRectF(0, 0, *_SIZE), cheer, "ending")
            self._paint_credits(painter)

    def _paint_shelves(self, painter: QPainter) -> None:
        for number, games in enumerate(self._shelves):
            shelf, width = _SHELF.translated(0, number * 94), _SHELF.width() / len(games)
            plank = QRectF(shelf.x() - 14, shelf.bottom(), shelf.width() + 28, 9)
            rounded(painter, plank, 3, PAINTS["wood"])
            for index, card in enumerate(games):
                start = 0.13 * (number + index / len(games))
                arrived = span(self.t, start, start + 0.05)
                height = (shelf.height() - index * 7 % 4 * 5) * overshoot(arrived)
                spine = QRectF(
                    shelf.x() + index * width, shelf.bottom() - height, width - 2, height
                )
                if arrived:
                    rounded(painter, spine, 2, ART.genres[card.genre], faded(PAPER.card, 0.4))
                    badge = around(QPointF(spine.center().x(), spine.y() + 16), 15 * arrived)
                    paint_emblem(painter, badge, card.emblem, PAPER.card)

    def _paint_credits(self, painter: QPainter) -> None:
        looks = (
            (596, fonts.title(44), PAPER.on_ink),
            (648, fonts.text(21, fonts.BOLD), PAPER.gold),
            (680, fonts.text(18), PAPER.desk),
            (718, fonts.text(21, fonts.BOLD), PAPER.on_ink),
            (768, fonts.text(15), PAPER.desk),
        )
        lines = *self._credits, tr("Press Enter or click to go on")
        for number, (words, (y, font, colour)) in enumerate(zip(lines, looks, strict=True)):
            start = 0.45 + number * 0.11
            painter.setOpacity(ease_out(span(self.t, start, start + 0.08)))
            line(painter, around(QPointF(640, y), 1200, 56), words, font, colour, CENTRE)

    def _frame(self, t: float) -> None:
        self.t = t
        self.update()
