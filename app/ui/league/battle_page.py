"""A live League match."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from PySide6.QtCore import Qt

from app.play.league import let_opponent_replace, opponents_reply, play_turn
from app.poc.league.battle import replay, why_not
from app.poc.league.bots import reply, swap_sides
from app.poc.league.commands import Forfeit, Throw
from app.poc.league.moves import moveset
from app.poc.model.facts import AnyFact, BattleEnded
from app.poc.model.league import SWITCH, InCup, InTeamChallenge, Match, OnExpedition
from app.poc.model.tables import LIBRARY
from app.poc.modes.cup.commands import next_rival
from app.poc.modes.expedition.commands import catch_chance, escape_chance
from app.ui.base.hub import Hub
from app.ui.base.routes import FRESH, Place
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import Button
from app.ui.kit.motion import Beat, Timeline
from app.ui.kit.sheet import question
from app.ui.kit.text import explain
from app.ui.league.controls import LeagueMove
from app.ui.league.result_sheet import result_sheet
from app.ui.league.table_page import MatchTable
from app.ui.modes.cup.page import round_name
from app.ui.widgets.key_seal import key_name

_THINKER = ThreadPoolExecutor(1, "mind")
_CASE_KEYS = "QWE"


class MatchPage(MatchTable):
    keeps_suspense = True

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub, self._choose)
        self.timeline = Timeline(self, hub.sound)
        self.moves = [
            LeagueMove(self, self.table, n, partial(self._choose, n)) for n in range(1, SWITCH)
        ]
        self.cases = [
            Button(tr(case.name), partial(self._choose, case.id), key=key, skin=self.skin)
            for case, key in zip(self.rules.league.cases, _CASE_KEYS, strict=True)
        ]
        self.give_up = Button(
            tr("Give up"), self._ask_to_give_up, icon="flag", key="F", skin=self.skin
        )
        self._thinking: tuple[Match, Future[int]] | None = None
        for button in (*self.cases, self.give_up):
            button.setParent(self)
        for control in (*self.moves, *self.cases):
            control.installEventFilter(self.briefing)
        numbered = [*self.moves, *self.benches["you"]]
        self.keys = {Qt.Key.Key_1 + n: each.click for n, each in enumerate(numbered)}
        self.keys |= {ord(each.key): each.click for each in (*self.cases, self.give_up)}

    def detour(self) -> Place | None:
        return None if self.hub.game.player.match else Place.LEAGUE

    def enter(self) -> None:
        self.hub.attempt(partial(let_opponent_replace, self.hub.game))
        if match := self.hub.game.player.match:
            turns = replay(self.rules, match.battle, match.battle.turns, throws=True)
            self.retell(fact for _, facts in turns for fact in facts)
            self._await_choice(match)
            if self.subject == FRESH:
                self.subject = None
                self.timeline.play(self.arena.deal(), self.hub.pace)

    def take_focus(self) -> None:
        self.setFocus()

    def arrange(self) -> None:
        buttons = [each for each in (*self.cases, self.give_up) if not each.isHidden()]
        self.arrange_dock(self.moves, buttons)

    def _await_choice(self, match: Match) -> None:
        rules, battle, occasion = self.rules, match.battle, match.occasion
        # The opponent decides now, off this thread, so it cannot know the player's choice.
        self._thinking = match, _THINKER.submit(opponents_reply, match)
        for case, button in zip(rules.league.cases, self.cases, strict=True):
            button.setVisible(isinstance(occasion, OnExpedition))
            button.bar(self.hub.why_not(Throw(case.id, 1)))
            if isinstance(occasion, OnExpedition):
                held, chance = (
                    self.hub.game.player.cases.get(case.id, 0),
                    catch_chance(rules, battle.foe, case),
                )
                button.say(f"{tr(case.name)} ×{held} · {chance}%")
                about = tr(
                    "{chance}% to catch it. If that fails, {escape}% that it escapes. Low HP, a "
                    "burn or a lowered stat helps.",
                    chance=chance,
                    escape=escape_chance(rules, occasion),
                )
                explain(button, button.barred or about)
        self.lay_table(battle, *self._billing(match))
        self.arena.show_turn("you")

        # Enter plays the hardest hit, or sends in the best answer.
        self.default = [*self.moves, *self.benches["you"]][
            reply(rules, swap_sides(battle), "greedy") - 1
        ]

        def barred(choice: int) -> str:
            refusal = why_not(rules, battle.you, battle.foe, choice)
            return reason(refusal) if refusal else ""

        for card, move in zip(self.moves, moveset(rules, battle.you.fighter.card), strict=True):
            card.show_move(rules, move, battle.you, battle.foe, barred(card.number))

    def _billing(self, match: Match) -> tuple[str, str]:
        cup = self.hub.game.player.cup
        if isinstance(match.occasion, InCup) and cup:
            return round_name(cup.won), tr(next_rival(cup).name)
        if isinstance(match.occasion, InTeamChallenge):
            return tr("Challenge"), tr(
                "Sent by: {who}", who=key_name(match.occasion.sender, self.hub.game.did)
            )
        owned = self.hub.save.get(LIBRARY, match.battle.foe.fighter.card.id)
        return tr("Expedition"), tr("Wild · already owned") if owned else tr("Wild · new to you!")

    def _choose(self, choice: int | str) -> None:
        hub = self.hub
        self.timeline.finish()
        if self._thinking is None:
            return
        match, thought = self._thinking
        hub.attempt(hub.game.catch_up)
        if hub.game.player.match != match:  # another process has moved it on
            hub.go(Place.MATCH)
        elif facts := hub.attempt(partial(play_turn, hub.game, choice, thought.result())):
            self._thinking = None
            beats = self.act_out(match.battle, facts)
            self.timeline.play([*beats, Beat(begin=partial(self._after, match, facts))], hub.pace)

    def _after(self, before: Match, facts: Sequence[AnyFact]) -> None:
        self.hub.cheer(facts)
        if match := self.hub.game.player.match:
            self._await_choice(match)
        elif self.isVisible():
            ended = next(fact for fact in facts if isinstance(fact, BattleEnded))
            self.hub.cover(result_sheet(self.hub, before, ended, facts))

    def _ask_to_give_up(self) -> None:
        match = self.hub.game.player.match
        in_cup = match and isinstance(match.occasion, InCup)
        body = tr("It puts you out of the cup.") if in_cup else tr("It costs you nothing.")
        self.hub.cover(question(tr("Give up?"), body, tr("Give up"), self._forfeit))

    def _forfeit(self) -> None:
        match = self.hub.game.player.match
        if match and (outcome := self.hub.act(Forfeit())):
            self._after(match, outcome.facts)
