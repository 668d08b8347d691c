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
from app.ui.kit.layout import Part, Tall, column, row
from app.ui.kit.paint import RIGHT, line, meter, rounded
from app.ui.kit.text import explain, heading
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius
from app.ui.widgets.logo import paint_coin


class GoalTile(Pressable):
    def __init__(self, goal: Goal, go: Callable[[], object]) -> None:
        super().__init__(goal.sentence(tr), go)
        self._goal = goal
        self.setMinimumSize(self.sizeHint())
        self._progress = tr("{done} of {all}", done=goal.progress, all=goal.target)
        self.setAccessibleDescription(f"{self._progress}. {tr('{gold} gold', gold=goal.gold)}")

    def sizeHint(self) -> QSize:
        return QSize(340, 54)

    def paint(self, painter: QPainter) -> None:
        goal, face = self._goal, self.face()
        self.paint_ring(painter, face, Radius.CARD, PAPER.pick)
        rounded(painter, face, Radius.CARD, PAPER.card, PAPER.edge if self.hovered else PAPER.line)
        top = QRectF(face.x() + 12, face.center().y() - 19, face.width() - 24, 22)
        paint_coin(painter, QRectF(top.right() - 16, top.y() + 3, 16, 16))
        bold = fonts.text(14, fonts.BOLD)
        line(painter, top.adjusted(0, 0, -21, 0), f"+{figure(goal.gold)}", bold, PAPER.ink, RIGHT)
        line(painter, top.adjusted(0, 0, -64, 0), goal.sentence(tr), bold, PAPER.ink)
        below = QRectF(top.x(), top.bottom(), top.width(), 16)
        line(painter, below, tr(goal.path).upper(), fonts.kicker(11), PAPER.ink_soft)
        bar = below.adjusted(104, 5, -78, -5)
        meter(painter, bar, goal.progress / goal.target, PAPER.pick, PAPER.line)
        line(painter, below, self._progress, fonts.text(13), PAPER.ink_soft, RIGHT)


def next_up_column(hub: Hub, go: Callable[[str], object]) -> Part:
    """`go` is given the place where a goal's deed is done."""
    reached, claim = unclaimed(hub.rules, hub.save), None
    if reached:
        words = tr("Claim {gold:,} gold", gold=sum(goal.gold for goal in reached))
        about = tr(
            "{count} goal reached: {goal}|{count} goals reached, such as: {goal}",
            count=len(reached),
            goal=reached[-1].sentence(tr),
        )
        claim = Button(words, partial(_claim, hub), Weight.FILLED, icon="flag-checkered", height=42)
        explain(claim, about)
    tiles = [GoalTile(goal, partial(go, goal.deed.place)) for goal in next_up(hub.rules, hub.save)]
    top = row(4, heading(tr("Next up")), claim, gap=0, grow=(0, 1))
    return column(top, *map(Tall, tiles), gap=0)


def _claim(hub: Hub) -> None:
    if outcome := hub.act(ClaimGoals()):
        hub.sound("coin")
        hub.toast(narrate(outcome.facts[-1], tr), "star")
