"""A League match, watched again. Its subject is a `MatchReplay`."""

from PySide6.QtGui import QPainter

from app.play.replays import MatchReplay
from app.poc.league.battle import begin, replay
from app.poc.model.facts import AnyFact
from app.poc.model.league import WAIT, TeamBattle
from app.ui.base.hub import Hub
from app.ui.battle.replay_controls import ReplayControls
from app.ui.i18n.words import tr
from app.ui.kit.motion import Beat
from app.ui.league.table_page import MatchTable


class MatchReplayPage(MatchTable):
    needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.controls = ReplayControls(self, self._show, self._act)
        self._turns: list[tuple[TeamBattle, list[AnyFact]]] = []  # the opening, then each turn

    def enter(self) -> None:
        assert isinstance(self.subject, MatchReplay)
        self.rules, ended = self.subject.rules, self.subject.battle
        opening = begin(ended.seed, ended.you.members, ended.foe.members)
        throws, self._turns = list(self.subject.throws), [(opening, [])]
        for battle, facts in replay(self.rules, ended, ended.turns, throws=True):
            thrown = [throws.pop(0)] if throws and battle.turns[-1][0] == WAIT else []
            self._turns.append((battle, [*thrown, *facts]))
        self._turns += [(ended, [last]) for last in throws]
        self.controls.open(len(self._turns) - 1, self.subject.title)

    def arrange(self) -> None:
        self.controls.arrange(self.arrange_table())

    def paint(self, painter: QPainter) -> None:
        self.controls.paint(painter)

    def _show(self, turn: int) -> None:
        self.retell(fact for _, facts in self._turns[: turn + 1] for fact in facts)
        self.lay_table(self._turns[turn][0], tr("Replay"))

    def _act(self, turn: int) -> list[Beat]:
        return self.act_out(self._turns[turn - 1][0], self._turns[turn][1])
