"""The table as it is laid for a Classic battle, whether live or replayed."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRect

from app.poc.classic.battle import replay
from app.poc.classic.facts import BattleBegan
from app.poc.classic.odds import win_chance
from app.poc.combat.facts import Strike
from app.poc.model.card_words import naming
from app.poc.model.facts import OTHER, Side, narrate
from app.poc.model.tables import Battle
from app.poc.replays import Viewer
from app.ui.base.hub import Hub
from app.ui.base.page import Subject
from app.ui.battle import sidebar
from app.ui.battle.table_page import BattleTable
from app.ui.i18n.words import tr
from app.ui.kit.motion import Beat


class ClassicTable(BattleTable[Subject]):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.rules = hub.rules
        self.arena.heralds = True
        self.viewer: Viewer = "player"
        self.odds = sidebar.OddsPanel(self, self.table)

    def lay_table(self, battle: Battle, occasion: str, caption: str = "") -> None:
        """Shows a battle as it stands, with its log so far. Nothing is acted out."""
        rules, you, foe = self.rules.battle, battle.you, battle.foe
        self.arena.seat(self._seat("foe"), foe, battle.foe_hp, caption)
        self.arena.seat(self._seat("you"), you, battle.your_hp)
        if battle.result:
            self.arena.fall(self._seat("foe" if battle.result == "won" else "you"), 1)
        chance, near, far = win_chance(rules, battle), you, foe
        if self.viewer == "defender":
            chance, near, far = 1 - chance, foe, you
        self.odds.show_matchup(self.rules, occasion, near.card.genre, far.card.genre, self.viewer)
        self.odds.show_chance(chance)
        self.log.clear()
        named = naming((you.card, foe.card), tr)
        self.log.say(narrate(BattleBegan(battle.seed, near, far), named))
        for _, strikes in replay(rules, battle.seed, you, foe, battle.moves):
            for strike in strikes:
                self.log.say(
                    narrate(strike, named), yours=self._seat(strike.by) == "you", aloud=False
                )

    def act_out(self, before: Battle, strikes: Sequence[Strike]) -> list[Beat]:
        beats, named = [], naming((before.you.card, before.foe.card), tr)
        for strike in strikes:
            first, seat = strike.by == "you", self._seat(strike.by)
            user, hp = (before.you, before.foe_hp) if first else (before.foe, before.your_hp)
            lunge, *rest = self.arena.strike(replace(strike, by=seat), user.card.genre, hp)
            told = partial(self.log.say, narrate(strike, named), yours=seat == "you")
            beats += [lunge, Beat(begin=told), *rest]
        return beats

    def _seat(self, side: Side) -> Side:
        """Where a side of the battle sits: the viewer's own card is always at the bottom."""
        return OTHER[side] if self.viewer == "defender" else side

    def arrange_table(self, under_log: int = 0) -> QRect:
        return self.arrange_sidebar(self.odds, sidebar.ODDS_HEIGHT, under_log)
