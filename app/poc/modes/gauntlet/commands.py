"""Fighting the Gauntlet."""

from datetime import date

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.classic.encounter import open_battle
from app.poc.model.days import LocalTime
from app.poc.model.engine import Command
from app.poc.model.state import Draft, State
from app.poc.modes.gauntlet.occasion import InGauntlet
from app.poc.modes.gauntlet.runs import attempt_seed, line_up, open_days, pairings, run_of
from app.poc.modes.gauntlet.streaks import clears
from app.poc.modes.gauntlet.tables import RUNS


class FightGauntlet(Command, frozen=True):
    """Begins the next fight of `day`'s run. With no `fighter`, the loaner fights."""

    type = "gauntlet"
    day: date
    today: date
    fighter: str | None = None
    now: LocalTime | None = None

    def run(self, draft: Draft) -> None:
        run = run_of(draft, self.day)
        if run.cleared:
            raise Refusal("The Gauntlet of {day} is already cleared.", day=self.day)
        if self.day not in open_days(draft, self.today):
            raise Refusal("Only today's Gauntlet can be fought, or one begun yesterday.")
        fight = len(run.won)
        attempt = (*run.attempts, 0)[fight] + 1
        sides = line_up(draft.rules, draft, pairings(draft.rules, self.day)[fight], self.fighter)
        seed = attempt_seed(self.day, fight, attempt)
        open_battle(draft, InGauntlet(self.day, loaned=self.fighter is None), seed, *sides)
        run = replace(run, attempts=(*run.attempts[:fight], attempt), ruleset=draft.rules.id)
        clears(draft).mark(draft, self.day, self.now)
        draft.put(RUNS, self.day.isoformat(), run)

    def pinned_ruleset(self, state: State) -> str | None:
        run = run_of(state, self.day)
        return run.ruleset if run.attempts else None
