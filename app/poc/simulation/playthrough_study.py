"""Measures the Playthrough by having bots play whole runs."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from msgspec.structs import replace

from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.league import WAIT
from app.poc.modes.playthrough import run as runs
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.offers import POWER_UPS
from app.poc.modes.playthrough.outcomes import GainPerk
from app.poc.modes.playthrough.party import held
from app.poc.modes.playthrough.setup import drawn_team, lent, loaners, short_seed
from app.poc.modes.playthrough.tables import Fought, Run, Setup
from app.poc.simulation.league_balance import fight
from app.poc.simulation.playthrough_bots import BlindDrafter, Masher, Planner

BOTS = {"masher": Masher, "planner": Planner, "planner_blind_draft": BlindDrafter}
_LOANED_RUNS = 100


def play_out(bot: Masher, run: Run, until: int | None = None) -> Run:
    """To its end, or until so many stops are passed."""
    rules = bot.rules
    while not run.over and run.passed != until:
        if run.phase == "fight":
            seed, you, foe = runs.line_up(rules, run)
            bots = bot.fights, runs.fight_rules(rules, runs.here(rules, run)).bot
            run = runs.after_fight(rules, run, fight(rules, seed, (you, foe), bots).ended)
        else:
            run = runs.stepped(rules, run, bot.step(run))
    return run


def decisions(run: Run) -> int:
    """Every stop, offer, move and switch that the player picked."""
    return sum(
        sum(own != WAIT for own, _ in step.turns) if isinstance(step, Fought) else 1
        for step in run.steps
    )


class RunStudy:
    """Every bot plays the same seeds, with the teams that a daily would lend."""

    def __init__(self, rules: LeagueRuleset, count: int, seed: str, plus: int = 0) -> None:
        seeds = [short_seed("study", seed, number) for number in range(count)]
        self._rules = rules
        self._setups = [Setup(each, lent(drawn_team(rules, each)), plus) for each in seeds]

    def headline(self) -> dict[str, object]:
        played = {name: self._play(bot(self._rules), self._setups) for name, bot in BOTS.items()}
        rates: dict[str, object] = {name: _share_won(each) for name, each in played.items()}
        won = [each for each in played["planner"] if each.phase == "won"]
        if not won:
            return rates
        counts = sorted(map(decisions, won))
        builds = Counter(key for each in won for key in held(self._rules, each.party, *POWER_UPS))
        return rates | {
            "decisions": {"least": counts[0], "median": median(counts), "most": counts[-1]},
            "in_winning_builds": {key: count / len(won) for key, count in builds.most_common()},
        }

    def in_depth(self) -> dict[str, object]:
        rules = self._rules
        lent_commons = [
            replace(each, team=lent(loaners(rules, each.seed)[number % 2 :: 2]))
            for number, each in enumerate(self._setups[:_LOANED_RUNS])
        ]
        power_ups = [key for key, each in rules.perks.items() if each.tier in POWER_UPS]
        return {
            "three_loaned_commons": _share_won(self._play(Planner(rules), lent_commons)),
            "runs_until_it_matters": {key: self.first_changed(key) for key in power_ups},
        }

    def first_changed(self, perk: str) -> int | None:
        """How many runs it takes for starting with a perk to change how the first era goes."""
        for number, setup in enumerate(self._setups, 1):
            plain = runs.begin(self._rules, setup)
            gifted = replace(plain, party=GainPerk(perk).apply(plain.party))
            if self._first_era(plain) != self._first_era(gifted):
                return number
        return None

    def _first_era(self, run: Run) -> tuple[object, ...]:
        run = play_out(Planner(self._rules), run, until=len(content_of(self._rules).columns))
        party = run.party
        return (
            run.passed,
            run.turns,
            party.level,
            party.coins,
            [each.health for each in party.members],
        )

    def _play(self, bot: Masher, setups: Sequence[Setup]) -> list[Run]:
        return [play_out(bot, runs.begin(self._rules, each)) for each in setups]


def _share_won(played: Sequence[Run]) -> float:
    return sum(each.phase == "won" for each in played) / len(played)
