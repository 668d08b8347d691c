"""Finished battles, ready to be watched again."""

from typing import Literal

from msgspec import Struct

from app.poc.league.battle import replay
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.sides import turned, turned_fact
from app.poc.model.facts import Fact
from app.poc.model.league import TeamBattle
from app.poc.model.ruleset import Ruleset
from app.poc.model.tables import Battle
from app.poc.modes.duel import record as duel

# The viewer played it, or owns the cards that it was played against, or had no part in it.
Viewer = Literal["player", "defender", "onlooker"]


class Replay(Struct, frozen=True):
    rules: Ruleset
    battles: tuple[Battle, ...]  # each as it ended
    title: str = ""
    viewer: Viewer = "player"


class MatchReplay(Struct, frozen=True):
    rules: LeagueRuleset
    battle: TeamBattle  # as it ended
    kind: str  # its mode's
    title: str = ""
    # What the mode added, such as a throw, by the number of turns that came before it.
    asides: dict[int, tuple[Fact, ...]] = {}
    viewer: Viewer = "player"
    # The opening and each turn, for a battle that one seed does not give.
    played: tuple[tuple[TeamBattle, list[Fact]], ...] = ()

    def steps(self) -> list[tuple[TeamBattle, list[Fact]]]:
        """The opening, then each round. Sending in a fighter belongs to the round before it."""
        played = iter(self.played) if self.played else replay(self.rules, self.battle)
        steps = [next(played)]
        for number, (battle, facts) in enumerate(played):
            facts = [*self.asides.get(number, ()), *facts]
            if battle.round == steps[-1][0].round:
                facts = steps.pop()[1] + facts
            steps.append((battle, facts))
        if last := self.asides.get(len(self.battle.turns)):
            steps.append((self.battle, list(last)))
        if self.viewer == "defender":
            return [(turned(battle), [*map(turned_fact, facts)]) for battle, facts in steps]
        return steps


def duel_replay(rules: LeagueRuleset, record: duel.DuelRecord, key: str) -> MatchReplay:
    """A duel from the side of one of its players. It is refused unless it ends as claimed."""
    steps = duel.replayed(rules, record, record.seat_of(key))
    return MatchReplay(rules, steps[-1].battle, duel.KIND, played=tuple(steps))
