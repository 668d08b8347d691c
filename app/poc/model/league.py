"""What a League match and a cup look like in a save."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from app.poc.model.cards import Stats
from app.poc.model.occasion import Occasion
from app.poc.model.stats import Combatant

Stageable = Literal["atk", "def", "spd"]
STAGEABLE: tuple[Stageable, ...] = get_args(Stageable)
BotName = Literal["random", "greedy", "lookahead"]

# A choice is WAIT, a move from 1 to 4, or SWITCH + the index of a team member.
WAIT, SWITCH = 0, 5


class Status(Struct, frozen=True):
    """A lasting effect on a fighter."""

    kind: str
    amount: int
    turns: int  # left; 0 lasts until it is used up


class Condition(Struct, frozen=True, omit_defaults=True):
    hp: int
    waits: tuple[int, ...] = (0, 0, 0, 0)  # turns until each move is ready
    stages: Stats = Stats()
    statuses: tuple[Status, ...] = ()  # in order of kind
    # The rest is kept only for a fighter with passives, which are all that read it.
    counters: tuple[int, ...] = ()  # how often each of its rules has been set off
    stayed: int = 0  # whole turns since it came in
    last_move: int = 0
    streak: int = 0  # hits landed in a row
    wound: int = 0  # HP taken by hits since it last attacked

    def status(self, kind: str) -> Status | None:
        return next((each for each in self.statuses if each.kind == kind), None)


class Team(Struct, frozen=True, omit_defaults=True):
    members: tuple[Combatant, ...]
    conditions: tuple[Condition, ...]
    lead: int = 0
    quirks: bool = True
    perks: tuple[str, ...] = ()  # passives that work for whoever leads
    perk_counters: tuple[int, ...] = ()

    @property
    def fighter(self) -> Combatant:
        return self.members[self.lead]

    @property
    def condition(self) -> Condition:
        return self.conditions[self.lead]

    @property
    def standing(self) -> bool:
        return any(each.hp for each in self.conditions)


class TeamBattle(Struct, frozen=True):
    seed: str
    you: Team
    foe: Team
    turns: tuple[tuple[int, int], ...] = ()  # both sides' choices, so that bots can improve
    round: int = 0  # turns in which moves were made
    start: tuple[Team, Team] | None = None  # unless both began fresh

    @property
    def result(self) -> Literal["won", "lost"] | None:
        if not self.foe.standing:
            return "won"
        return None if self.you.standing else "lost"


class Entrant(Struct, frozen=True):
    name: str
    team: tuple[Combatant, ...]


class Cup(Struct, frozen=True):
    """The player is entrant 0, and meets entrants 1, 2 and 4 in turn."""

    id: str
    seed: str
    entrants: tuple[Entrant, ...]
    won: int = 0
    out: bool = False
    ruleset: str = "league-1"  # what release 1 stored does not say

    @property
    def running(self) -> bool:
        return not self.out and 1 << self.won < len(self.entrants)


class Match(Struct, frozen=True):
    """The League battle in progress, and why it is being fought."""

    occasion: Occasion
    battle: TeamBattle
    mind: BotName
    began: int  # its first event
    ruleset: str = "league-1"  # what release 1 stored does not say


def fresh_team(members: Sequence[Combatant]) -> Team:
    return Team(tuple(members), tuple(Condition(each.stats.hp) for each in members))
