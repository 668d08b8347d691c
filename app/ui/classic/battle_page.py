"""A live Classic battle."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt

from app.content.rulesets import ruleset
from app.poc.classic.commands import Flee, Move
from app.poc.classic.odds import odds, quickest_move
from app.poc.combat.facts import BattleEnded, Strike
from app.poc.model.engine import Applied
from app.poc.model.facts import narrate
from app.poc.model.tables import Battle, Encounter
from app.ui.base.hub import Hub
from app.ui.base.routes import FRESH, Fresh, Place
from app.ui.battle.entrance import deal
from app.ui.battle.mode_view import view_of
from app.ui.battle.move_card import ClassicMove
from app.ui.classic.result_sheet import offer_sheet, result_sheet
from app.ui.classic.table_page import ClassicTable
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button
from app.ui.kit.motion import Beat, Timeline
from app.ui.theme.tokens import Duration

_PLAYED_OUT_PACE = 0.25


class BattlePage(ClassicTable[Fresh]):
    keeps_suspense = True

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.timeline = Timeline(self, hub.sound)
        self._chain = 0  # as the battle began
        numbers = range(1, len(hub.rules.battle.tiers) + 1)
        self.moves = [ClassicMove(self, self.table, n, partial(self._move, n)) for n in numbers]
        self.flee = Button(tr("Flee"), self._flee, icon="run-fast", key="F", skin=self.skin)
        self.play_out = Button(
            tr("Play it out"), self._play_out, icon="fast-forward", key="P", skin=self.skin
        )
        self.play_out.setParent(self)
        self.flee.setParent(self)
        self.setTabOrder(self.flee, self.log)
        self.keys = {Qt.Key.Key_0 + move.number: move.click for move in self.moves}
        self.keys[Qt.Key.Key_F] = self.flee.click
        self.keys[Qt.Key.Key_P] = self.play_out.click

    def detour(self) -> Place | None:
        player = self.hub.game.player
        if player.match:
            return Place.MATCH
        return None if player.busy else Place.HUNT

    def enter(self) -> None:
        player = self.hub.game.player
        self._chain = player.chain
        self.arena.setVisible(player.encounter is not None)
        self._show_table(player.encounter is not None)
        if player.encounter is None:
            self.hub.cover(offer_sheet(self.hub))
            return
        occasion, self.rules = player.encounter.occasion, ruleset(player.encounter.ruleset)
        bill = view_of(self.hub, occasion.kind).billing(occasion, player.encounter.battle.foe.card)
        self.flee.say(bill.stakes or tr("Flee"))
        self.lay_table(player.encounter.battle, bill.title, bill.caption)
        self._await_move(player.encounter.battle)
        if self.subject == FRESH:
            self.subject = None
            self._show_table(False)  # it would give the card away
            self.timeline.play(deal(self.arena, partial(self._show_table, True)), self.hub.pace)

    def arrange(self) -> None:
        self.arrange_dock(self.moves, [self.play_out, self.flee])

    def _show_table(self, shown: bool) -> None:
        for widget in (self.odds, self.log, self.play_out, self.flee, *self.moves):
            widget.setVisible(shown)

    def _await_move(self, battle: Battle) -> None:
        chances = odds(self.rules.battle, battle)
        self.odds.show_chance(chances.win)
        self.arena.show_turn("you")
        for move, each in zip(self.moves, chances.moves, strict=True):
            move.show_odds(each, move.number == chances.quickest)
        self.default = self.moves[chances.quickest - 1]

    def take_focus(self) -> None:
        self.setFocus()  # so that Enter plays whichever move is quickest at the time

    def _take(self, command: Move | Flee) -> tuple[Encounter, Applied] | None:
        """Acts on the battle that is on show, unless another process has moved it on."""
        self.timeline.finish()
        encounter = self.hub.game.player.encounter
        if encounter is None:
            return None
        if self.hub.attempt(self.hub.game.catch_up):
            self.hub.go(Place.BATTLE)
            return None
        outcome = self.hub.act(command, cheer=isinstance(command, Flee))
        return (encounter, outcome) if outcome else None

    def _move(self, number: int) -> None:
        if taken := self._take(Move(number)):
            self._show_turns([taken])

    def _play_out(self) -> None:
        """The quickest moves to the end, each saved as any other is."""
        turns = []
        while encounter := self.hub.game.player.encounter:
            taken = self._take(Move(quickest_move(self.rules.battle, encounter.battle)))
            if taken is None:
                break
            turns.append(taken)
        self._show_turns(turns, _PLAYED_OUT_PACE)

    def _show_turns(self, turns: list[tuple[Encounter, Applied]], hurry: float = 1) -> None:
        beats = []
        for encounter, outcome in turns:
            strikes = [fact for fact in outcome.facts if isinstance(fact, Strike)]
            beats += [
                # A Legendary's fall is worth the wait.
                each
                if each.duration == Duration.LEGEND
                else replace(each, duration=each.duration * hurry)
                for each in self.act_out(encounter.battle, strikes)
            ]
            beats.append(Beat(begin=partial(self._after, encounter, outcome)))
        self.timeline.play(beats, self.hub.pace)

    def _after(self, encounter: Encounter, outcome: Applied) -> None:
        self.hub.cheer(outcome.facts)
        ended = next((fact for fact in outcome.facts if isinstance(fact, BattleEnded)), None)
        if ended:
            self.odds.show_chance(ended.result == "won")
            self.log.say(narrate(ended, tr))
            if self.isVisible():
                self.hub.cover(result_sheet(self.hub, encounter, ended, outcome.facts, self._chain))
        elif now := self.hub.game.player.encounter:
            self._await_move(now.battle)

    def _flee(self) -> None:
        if taken := self._take(Flee()):
            self.hub.sound("miss")
            self.hub.toast(narrate(taken[1].facts[0], tr), "run-fast")
            home = view_of(self.hub, taken[0].occasion.kind).home(taken[0].occasion)
            self.hub.go(home.place, home.subject)
