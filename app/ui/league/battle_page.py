"""A League match against a bot."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from app.content.rulesets import league_ruleset
from app.play.league import Play, let_opponent_replace, opponents_reply, play_turn
from app.poc.combat.facts import BattleEnded
from app.poc.league.battle import replay
from app.poc.league.commands import Forfeit
from app.poc.model.facts import Fact
from app.poc.model.league import Match
from app.ui.base.hub import Hub
from app.ui.base.routes import FRESH, Fresh, Place
from app.ui.battle.mode_view import Action, view_of
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button
from app.ui.kit.layout import discard
from app.ui.kit.motion import Beat
from app.ui.kit.sheet import question
from app.ui.kit.text import explain
from app.ui.league.live_table import LiveTable
from app.ui.league.result_sheet import result_sheet

_THINKER = ThreadPoolExecutor(1, "opponent")


class MatchPage(LiveTable[Fresh]):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub, self._choose, self._ask_to_give_up)
        self._thinking: tuple[Match, Future[int]] | None = None
        self._stakes = ""

    def detour(self) -> Place | None:
        return None if self.hub.game.player.match else Place.LEAGUE

    def enter(self) -> None:
        self.hub.attempt(partial(let_opponent_replace, self.hub.game))
        if match := self.hub.game.player.match:
            self.rules, self.view = (
                league_ruleset(match.ruleset),
                view_of(self.hub, match.occasion.kind),
            )
            self.arena.scenery, self.arena.heralds = self.view.scenery(), self.view.heralds
            steps = list(replay(self.rules, match.battle))
            if self.subject == FRESH and not match.battle.turns:
                self.subject = None
                self._deal(match, steps[0][1])
            else:
                self.retell(match.battle, (fact for _, facts in steps for fact in facts))
                self._await_choice(match)

    def _deal(self, match: Match, opening: Sequence[Fact]) -> None:
        """The foe is dealt, and then whatever happens as both leads come in is acted out."""
        self.retell(match.battle, ())
        self._await_choice(match)
        beats = self.dealing(match.battle, self.view.entrance(self.arena, match), opening)
        self.timeline.play([*beats, Beat(begin=partial(self._await_choice, match))], self.hub.pace)

    def _await_choice(self, match: Match) -> None:
        battle, occasion = match.battle, match.occasion
        # The opponent decides now, off this thread, so it cannot know the player's choice.
        self._thinking = match, _THINKER.submit(opponents_reply, match)
        self._offer(self.view.actions(occasion, match))
        title, caption, self._stakes = self.view.billing(occasion, battle.foe.fighter.card)
        self.lay_table(battle, title, caption)
        self.offer_choices(battle)

    def _offer(self, actions: Sequence[Action]) -> None:
        """Lays out the mode's own buttons."""
        if [each.key for each in self.mode_buttons] != [each.key for each in actions]:
            for button in self.mode_buttons:
                discard(button)
            self.mode_buttons = [self._mode_button(each) for each in actions]
        for button, action in zip(self.mode_buttons, actions, strict=True):
            button.say(action.words)
            button.bar(self.hub.why_not(action.command(1)))
            explain(button, button.barred or action.about)

    def _mode_button(self, action: Action) -> Button:
        button = Button("", partial(self._choose, action.command), key=action.key, skin=self.skin)
        button.setParent(self)
        button.installEventFilter(self.sidebar)
        button.show()
        return button

    def _choose(self, choice: Play) -> None:
        hub = self.hub
        self.timeline.finish()
        self.inspector.hide()  # or a pointer left resting on a fighter would cover the log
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

    def _after(self, before: Match, facts: Sequence[Fact]) -> None:
        self.hub.cheer(facts)
        if match := self.hub.game.player.match:
            self._await_choice(match)
        elif self.isVisible():
            ended = next(fact for fact in facts if isinstance(fact, BattleEnded))
            if self.view.has_result_sheet:
                self.hub.cover(result_sheet(self.hub, before, ended, facts))
            else:
                self.hub.sound("win" if ended.result == "won" else "lose")
                home = self.view.home(before.occasion)
                self.hub.go(home.place, home.subject)

    def _ask_to_give_up(self) -> None:
        body = self._stakes or tr("It costs you nothing.")
        self.hub.cover(question(tr("Give up?"), body, tr("Give up"), self._forfeit))

    def _forfeit(self) -> None:
        match = self.hub.game.player.match
        if match and (outcome := self.hub.act(Forfeit())):
            self._after(match, outcome.facts)
