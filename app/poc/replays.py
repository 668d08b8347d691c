"""Finished battles, ready to be watched again."""

from msgspec import Struct

from app.poc.league.battle import begin, replay
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.facts import Fact
from app.poc.model.league import TeamBattle
from app.poc.model.ruleset import Ruleset
from app.poc.model.tables import Battle


class Replay(Struct, frozen=True):
    rules: Ruleset
    battles: tuple[Battle, ...]  # each as it ended
    title: str = ""


class MatchReplay(Struct, frozen=True):
    rules: LeagueRuleset
    battle: TeamBattle  # as it ended
    kind: str  # its mode's
    title: str = ""
    # What the mode added, such as a throw, by the number of turns that came before it.
    asides: dict[int, tuple[Fact, ...]] = {}

    def steps(self) -> list[tuple[TeamBattle, list[Fact]]]:
        """The opening, then the battle after each step with what happened in it."""
        ended = self.battle
        steps = [(begin(ended.seed, ended.you.members, ended.foe.members), list[Fact]())]
        for number, (battle, facts) in enumerate(replay(self.rules, ended, ended.turns)):
            steps.append((battle, [*self.asides.get(number, ()), *facts]))
        if last := self.asides.get(len(ended.turns)):
            steps.append((ended, list(last)))
        return steps
