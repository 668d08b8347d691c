"""A League match, watched again."""

from PySide6.QtGui import QPainter

from app.poc.model.facts import Fact
from app.poc.model.league import TeamBattle
from app.poc.replays import MatchReplay
from app.ui.base.hub import Hub
from app.ui.battle.mode_view import view_of
from app.ui.battle.replay_controls import ReplayControls
from app.ui.i18n.words import tr
from app.ui.kit.motion import Beat
from app.ui.league.table_page import MatchTable


class MatchReplayPage(MatchTable[MatchReplay]):
    needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.controls = ReplayControls(self, self._show, self._act)
        self._turns: list[tuple[TeamBattle, list[Fact]]] = []  # the opening, then each turn

    def enter(self) -> None:
        self.rules, self._turns = self.subject.rules, self.subject.steps()
        self.view = view_of(self.hub, self.subject.kind)
        self.controls.open(len(self._turns) - 1, self.subject.title, self.subject.battle.round)

    def arrange(self) -> None:
        self.controls.arrange(self.arrange_table())

    def paint(self, painter: QPainter) -> None:
        self.controls.paint(painter)

    def _show(self, turn: int) -> None:
        battle, _ = self._turns[turn]
        self.retell(battle, (fact for _, facts in self._turns[: turn + 1] for fact in facts))
        self.lay_table(battle, tr("Replay"))

    def _act(self, turn: int) -> list[Beat]:
        return self.act_out(self._turns[turn - 1][0], self._turns[turn][1])
