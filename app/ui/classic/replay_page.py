"""Classic battles, watched again."""

from PySide6.QtGui import QPainter

from app.poc.classic.battle import begin, replay
from app.poc.combat.facts import Strike
from app.poc.model.tables import Battle
from app.poc.replays import Replay
from app.ui.base.hub import Hub
from app.ui.battle.replay_controls import ReplayControls
from app.ui.classic.table_page import ClassicTable
from app.ui.i18n.words import tr
from app.ui.kit.motion import Beat


class ReplayPage(ClassicTable[Replay]):
    needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.controls = ReplayControls(self, self._show, self._act)
        self._turns: list[tuple[Battle, list[Strike], Battle]] = []  # before, strikes, after
        self._opening: Battle | None = None

    def enter(self) -> None:
        self.rules, self._turns = self.subject.rules, []
        self.viewer = self.subject.viewer
        self.arena.heralds = self.viewer != "defender"
        for ended in self.subject.battles:
            start = ended.seed, ended.you, ended.foe
            before = begin(*start)
            for after, strikes in replay(self.rules.battle, *start, ended.moves):
                self._turns.append((before, strikes, after))
                before = after
        first = self.subject.battles[0]
        self._opening = begin(first.seed, first.you, first.foe)
        self.controls.open(len(self._turns), self.subject.title)

    def arrange(self) -> None:
        self.controls.arrange(self.arrange_table())

    def paint(self, painter: QPainter) -> None:
        self.controls.paint(painter)

    def _show(self, turn: int) -> None:
        if battle := self._turns[turn - 1][2] if turn else self._opening:
            self.lay_table(battle, tr("Replay"))

    def _act(self, turn: int) -> list[Beat]:
        before, strikes, _ = self._turns[turn - 1]
        self.lay_table(before, tr("Replay"))
        return self.act_out(before, strikes)
