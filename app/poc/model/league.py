"""What a League match and a cup look like in a save."""

from typing import Literal

from msgspec import Struct

from app.poc.model.cards import Stats
from app.poc.model.occasion import Occasion
from app.poc.model.stats import Combatant

Stageable = Literal["atk", "def", "spd"]
BotName = Literal["random", "greedy", "lookahead"]

# A choice is WAIT, a move from 1 to 4, or SWITCH + the index of a team member.
WAIT, SWITCH = 0, 5


class Status(Struct, frozen=True):
    """A lasting effect on a fighter."""

    kind: str
    amount: int
    turns: int  # left


class Condition(Struct, frozen=True, omit_defaults=True):
    hp: int
    waits: tuple[int, ...] = (0, 0, 0, 0)  # turns until each move is ready
    stages: Stats = Stats()
    statuses: tuple[Status, ...] = ()  # in order of kind

    def status(self, kind: str) -> Status | None:
        return next((each for each in self.statuses if each.kind == kind), None)


class Team(Struct, frozen=True):
    members: tuple[Combatant, ...]
    conditions: tuple[Condition, ...]
    lead: int = 0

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
