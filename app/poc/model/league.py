"""What a League match and a cup look like in a save."""

from datetime import date
from typing import Literal

from msgspec import Struct

from app.poc.model.card_sources import SharedFighter
from app.poc.model.cards import Stats
from app.poc.model.stats import Combatant

EffectKind = Literal["boost", "weaken", "burn", "guard", "heal", "drain"]
Stageable = Literal["atk", "def", "spd"]
BotName = Literal["random", "greedy", "lookahead"]

# A choice is WAIT, a move from 1 to 4, or SWITCH + the index of a team member.
WAIT, SWITCH = 0, 5


class Condition(Struct, frozen=True, omit_defaults=True):
    hp: int
    waits: tuple[int, ...] = (0, 0, 0, 0)  # turns until each move is ready
    stages: Stats = Stats()
    burn: tuple[int, int] = (0, 0)  # percentage, and turns left
    guard: tuple[int, int] = (0, 0)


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


class Billed(Struct, frozen=True, tag_field="kind"):
    pass


class InCup(Billed, frozen=True, tag="cup"):
    pass


class OnExpedition(Billed, frozen=True, tag="expedition"):
    throws: int = 0


class InTeamChallenge(Billed, frozen=True, tag="team-challenge"):
    sender: str
    challengers: tuple[SharedFighter, ...]
    day: date


class Match(Struct, frozen=True):
    occasion: InCup | OnExpedition | InTeamChallenge
    battle: TeamBattle
    mind: BotName
    began: int  # its first event

    @property
    def kind(self) -> str:
        return str(self.occasion.__struct_config__.tag)
