"""The League's table with the player's own controls: the moves, the bench and their keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt

from app.poc.league.battle import before_opening, better_matched, why_not
from app.poc.league.bots import reply, swap_sides
from app.poc.model.facts import SIDES, Fact
from app.poc.model.league import SWITCH, TeamBattle
from app.ui.base.hub import Hub
from app.ui.base.page import Subject
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import Button, Pressable
from app.ui.kit.motion import Beat, Timeline
from app.ui.league.controls import MoveButton
from app.ui.league.table_page import MatchTable


class LiveTable(MatchTable[Subject]):
    keeps_suspense = True

    def __init__(
        self, hub: Hub, choose: Callable[[Any], object], give_up: Callable[[], object]
    ) -> None:
        super().__init__(hub, choose)
        self.timeline = Timeline(self, hub.sound)
        self.moves = [MoveButton(self, self.table, n, partial(choose, n)) for n in range(1, SWITCH)]
        self.mode_buttons: list[Button] = []
        self.give_up = Button(tr("Give up"), give_up, icon="flag", key="F", skin=self.skin)
        self.give_up.setParent(self)
        for control in self.moves:
            control.installEventFilter(self.sidebar)

    def take_focus(self) -> None:
        self.setFocus()

    def arrange(self) -> None:
        self.arrange_dock(self.moves, [*self.mode_buttons, self.give_up])

    def offer_choices(self, battle: TeamBattle, waiting: str = "") -> None:
        """Shows the moves, and gives every control its key. `waiting` bars them, and says why."""
        numbered = [*self.moves, *self.benches["you"]]
        self.keys = {Qt.Key.Key_1 + n: each.click for n, each in enumerate(numbered)}
        self.keys[Qt.Key.Key_I] = self._inspect_next
        self.keys |= {ord(each.key): each.click for each in (*self.mode_buttons, self.give_up)}
        self.arena.show_turn(None if waiting else "you")
        if any(each is self.focusWidget() and not each.ringed for each in numbered):
            self.setFocus()  # or Enter would repeat the last click, though it may now be barred
        # Enter plays the hardest hit, or sends in the best answer.
        self.default = (
            None if waiting else numbered[reply(self.rules, swap_sides(battle), "greedy") - 1]
        )
        for card in self.moves:
            refusal = why_not(self.rules, battle.you, battle.foe, card.number)
            card.show_move(self.rules, battle, waiting or (reason(refusal) if refusal else ""))
        if not waiting:
            self._point_to_bench(battle)

    def _point_to_bench(self, battle: TeamBattle) -> None:
        you, better = battle.you, better_matched(self.rules, battle)
        for place, now in enumerate(you.conditions):
            seat = self.benches["you"][place]
            seat.called = place == better or bool(now.hp and not you.condition.hp)
            seat.update()
        if better is not None:
            self.sidebar.suggest(you.members[better].card, SWITCH + better)

    def dealing(
        self, battle: TeamBattle, entrance: Sequence[Beat], opening: Sequence[Fact]
    ) -> list[Beat]:
        """On a table just laid: the foe's entrance, then what happens as both leads come in."""
        before = before_opening(battle)
        for side, team in zip(SIDES, (before.you, before.foe), strict=True):
            self.arena.plates[side].show_hp(team.condition.hp)
        labels = [self.quirks["foe"], *self.tags["foe"]]
        for label in labels:
            label.hide()
        shown = (Beat(begin=label.show) for label in labels)
        return [*entrance, *shown, *self.act_out(before, opening)]

    def _inspect_next(self) -> None:
        """Each press looks at the next fighter, the foe's first, and the last goes back to play."""
        seats = [*self.seats_of("foe"), *self.seats_of("you")]
        focused = self.focusWidget()
        place = (
            seats.index(focused) + 1 if isinstance(focused, Pressable) and focused in seats else 0
        )
        [*seats, self][place].setFocus(Qt.FocusReason.TabFocusReason)
