"""What the end of a fight means for a run."""

from app.poc.combat.mode import Mode
from app.poc.league.ruleset import league_of
from app.poc.model.facts import Result
from app.poc.model.league import TeamBattle
from app.poc.model.state import Draft
from app.poc.modes.playthrough.progress import keep_run, required_run
from app.poc.modes.playthrough.run import abandon, after_fight


class InPlaythrough(Mode[TeamBattle], frozen=True, tag="playthrough"):
    def settle(self, draft: Draft, battle: TeamBattle, result: Result) -> None:
        rules, run = league_of(draft.rules), required_run(draft)
        keep_run(draft, abandon(run) if result == "fled" else after_fight(rules, run, battle))
