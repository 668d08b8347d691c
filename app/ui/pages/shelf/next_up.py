"""Next up: three goals, and the gold for those already reached."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from app.poc.collection.goals import ClaimGoals, Goal, next_up, unclaimed
from app.poc.model.facts import narrate
from app.ui.base.hub import Hub
from app.ui.i18n.words import figure, tr
from app.ui.kit.buttons import Button, Pressable, Weight
from app.ui.kit.layout import STRETCH, Part, Tiles, row
from app.ui.kit.paint import RIGHT, line, meter, rounded
from app.ui.kit.text import heading, note
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius
from app.ui.widgets.logo import paint_coin


class GoalTile(Pressable):
    def __init__(self, goal: Goal, go: Callable[[], object]) -> None:
        super().__init__(goal.sentence(tr), go)
        self._goal = goal
        self._progress = tr("{done} of {all}", done=goal.progress, all=goal.target)
        self.setAccessibleDescription(f"{self._progress}. {tr('{gold} gold', gold=goal.gold)}")

    def sizeHint(self) -> QSize:
        return QSize(280, 96)

    def paint(self, painter: QPainter) -> None:
        goal, face = self._goal, self.face()
        self.paint_ring(painter, face, Radius.CARD, PAPER.pick)
        rounded(painter, face, Radius.CARD, PAPER.card, PAPER.edge if self.hovered else PAPER.line)
        top = QRectF(face.x() + 14, face.y() + 10, face.width() - 28, 20)
        line(painter, top, tr(goal.path).upper(), fonts.kicker(11), PAPER.ink_soft)
        paint_coin(painter, QRectF(top.right() - 16, top.y() + 2, 16, 16))
        bold = fonts.text(14, fonts.BOLD)
        line(painter, top.adjusted(0, 0, -21, 0), f"+{figure(goal.gold)}", bold, PAPER.ink, RIGHT)
        line(
            painter,
            top.adjusted(0, 22, 0, 26),
            goal.sentence(tr),
            fonts.text(16, fonts.BOLD),
            PAPER.ink,
        )
        bar = QRectF(top.x(), top.y() + 55, top.width() - 78, 8)
        meter(painter, bar, goal.progress / goal.target, PAPER.pick, PAPER.line)
        line(painter, top.translated(0, 49), self._progress, fonts.text(13), PAPER.ink_soft, RIGHT)


def next_up_parts(hub: Hub, go: Callable[[str], object]) -> list[Part]:
    """`go` is given the place where a goal's deed is done."""
    reached = unclaimed(hub.rules, hub.save)
    top: list[Part] = [STRETCH]
    if reached:
        words = tr("Claim {gold:,} gold", gold=sum(goal.gold for goal in reached))
        about = tr(
            "{count} goal reached: {goal}|{count} goals reached, such as: {goal}",
            count=len(reached),
            goal=reached[-1].sentence(tr),
        )
        claim = Button(words, partial(_claim, hub), Weight.FILLED, icon="flag-checkered", height=42)
        top += [note(about, PAPER.good, wrap=False), claim]
    tiles = [GoalTile(goal, partial(go, goal.deed.place)) for goal in next_up(hub.rules, hub.save)]
    return [row(heading(tr("Next up")), *top), Tiles(tiles, 280, gap=6)]


def _claim(hub: Hub) -> None:
    if outcome := hub.act(ClaimGoals()):
        hub.sound("coin")
        hub.toast(narrate(outcome.facts[-1], tr), "star")
