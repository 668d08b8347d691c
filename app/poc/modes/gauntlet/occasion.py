"""What a Gauntlet fight pays."""

from datetime import date

from msgspec.structs import replace

from app.poc.collection.gold import pay
from app.poc.collection.library import award_xp
from app.poc.collection.tallies import count, reach
from app.poc.combat.mode import Mode
from app.poc.model.facts import Result
from app.poc.model.state import Draft
from app.poc.model.tables import Battle
from app.poc.modes.gauntlet.facts import GauntletCleared
from app.poc.modes.gauntlet.runs import run_of
from app.poc.modes.gauntlet.streaks import clear_gold, streak_ending
from app.poc.modes.gauntlet.tables import RUNS


class InGauntlet(Mode[Battle], frozen=True, tag="gauntlet"):
    day: date
    loaned: bool

    def settle(self, draft: Draft, battle: Battle, result: Result) -> None:
        if result != "won":
            return
        if not self.loaned:
            award_xp(draft, battle.you.card.id, battle.foe.level)
        day, run = self.day, run_of(draft, self.day)
        won = (*run.won, battle)
        cleared = len(won) == len(draft.rules.gauntlet.fights)
        draft.put(RUNS, day.isoformat(), replace(run, won=won, cleared=cleared))
        if cleared:
            days = streak_ending(draft, day)
            draft.tell(GauntletCleared(day, days))
            pay(draft, clear_gold(draft.rules, draft, day), "gauntlet")
            count(draft, "gauntlet")
            reach(draft, "streak", days)
            if sum(run.attempts) == len(won):
                count(draft, "first-try")
