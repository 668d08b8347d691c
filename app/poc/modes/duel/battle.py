"""A duel's battle. It is kept with seat 0 as "you", and turned round for whoever sits opposite."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.league import battle as league_battle
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.sides import turned, turned_fact
from app.poc.league.team import legal_team, lowered
from app.poc.model.card_sources import SharedFighter
from app.poc.model.facts import Fact
from app.poc.model.league import TeamBattle, fresh_team
from app.poc.model.stats import Combatant, combatant
from app.poc.sharing.challenges import welcome

LineUp = tuple[Combatant, ...]


class Step(NamedTuple):
    """The opening or a turn: the battle after it, and what happened."""

    battle: TeamBattle
    facts: list[Fact]

    def seen_from(self, seat: int) -> "Step":
        return Step(turned(self.battle), [*map(turned_fact, self.facts)]) if seat else self


def admitted(rules: LeagueRuleset, team: Sequence[SharedFighter]) -> LineUp:
    """A team as sent, or a refusal if the rules could not have produced it."""
    return legal_team(rules, [welcome(rules, each) for each in team])


def evened(rules: LeagueRuleset, teams: Sequence[Sequence[SharedFighter]]) -> list[LineUp]:
    """Every fighter at one level: that of the best fighter of the lower team."""
    sent = [admitted(rules, team) for team in teams]
    level = min(max(each.level for each in team) for team in sent)

    def at_level(member: Combatant) -> Combatant:
        return combatant(rules, lowered(rules, replace(member.fighter(), level=level), level))

    return [tuple(map(at_level, team)) for team in sent]


def opening(rules: LeagueRuleset, seed: str, teams: Sequence[LineUp]) -> Step:
    """Both leads come in."""
    first = _first_seat(seed)
    sides = fresh_team(teams[first]), fresh_team(teams[1 - first])
    return Step(*league_battle.begin(rules, seed, *sides)).seen_from(first)


def turn(rules: LeagueRuleset, battle: TeamBattle, seed: str, choices: Sequence[int]) -> Step:
    """One turn, rolled from a seed of its own. `choices` are by seat."""
    first = _first_seat(seed)
    facing = replace(turned(battle) if first else battle, seed=seed)
    played = league_battle.take_turn(rules, facing, choices[first], choices[1 - first])
    return Step(*played).seen_from(first)


def _first_seat(seed: str) -> int:
    """The engine lets "you" switch and enter first, so a coin says whose side that is."""
    return Stream(seed, "first-seat").below(2)
