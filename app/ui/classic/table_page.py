"""The table as it is laid for a Classic battle, whether live or replayed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect

from app.poc.classic.battle import replay
from app.poc.classic.facts import BattleBegan
from app.poc.classic.odds import win_chance
from app.poc.combat.facts import Strike
from app.poc.model.facts import narrate
from app.poc.model.tables import Battle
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
        self.odds = sidebar.OddsPanel(self, self.table)

    def lay_table(self, battle: Battle, occasion: str, caption: str = "") -> None:
        """Shows a battle as it stands, with its log so far. Nothing is acted out."""
        rules, you, foe = self.rules.battle, battle.you, battle.foe
        self.arena.seat("foe", foe, battle.foe_hp, caption)
        self.arena.seat("you", you, battle.your_hp)
        if battle.result:
            self.arena.fall("foe" if battle.result == "won" else "you", 1)
        self.odds.show_matchup(self.rules, occasion, you.card.genre, foe.card.genre)
        self.odds.show_chance(win_chance(rules, battle))
        self.log.clear()
        self.log.say(narrate(BattleBegan(battle.seed, you, foe), tr))
        for _, strikes in replay(rules, battle.seed, you, foe, battle.moves):
            for strike in strikes:
                self.log.say(narrate(strike, tr), yours=strike.by == "you", aloud=False)

    def act_out(self, before: Battle, strikes: Sequence[Strike]) -> list[Beat]:
        beats = []
        for strike in strikes:
            yours = strike.by == "you"
            user, hp = (before.you, before.foe_hp) if yours else (before.foe, before.your_hp)
            lunge, *rest = self.arena.strike(strike, user.card.genre, hp)
            beats += [
                lunge,
                Beat(begin=partial(self.log.say, narrate(strike, tr), yours=yours)),
                *rest,
            ]
        return beats

    def arrange_table(self, under_log: int = 0) -> QRect:
        return self.arrange_sidebar(self.odds, sidebar.ODDS_HEIGHT, under_log)
