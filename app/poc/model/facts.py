"""What an action brought about. Facts are written to the log, shown, and checked on replay."""

from datetime import date
from typing import Literal

from msgspec import Struct

from app.poc.model.cards import Genre, Stat
from app.poc.model.league import EffectKind
from app.poc.model.stats import Combatant

Side = Literal["you", "foe"]
OTHER: dict[Side, Side] = {"you": "foe", "foe": "you"}
Result = Literal["won", "lost", "fled"]
XpReason = Literal["win", "catch-up"]
GoldReason = Literal["win", "chain", "duplicate", "milestone", "gauntlet", "prize", "par"]


class Fact(Struct, frozen=True, tag_field="fact", omit_defaults=True):
    """A field added after a release needs a default, so that older logs still read."""


class Joined(Fact, frozen=True, tag="joined"):
    id: str
    name: str
    level: int


class Chosen(Fact, frozen=True, tag="chosen"):
    id: str
    name: str


class BattleBegan(Fact, frozen=True, tag="battle-began"):
    seed: str
    you: Combatant
    foe: Combatant


class Strike(Fact, frozen=True, tag="strike"):
    by: Side
    name: str
    move: str
    damage: int  # 0 is a miss
    hp: int  # what the target has left
    effect: int = 100
    crit: bool = False


class BattleEnded(Fact, frozen=True, tag="battle-ended"):
    result: Result
    foe: str
    turns: int


class XpGained(Fact, frozen=True, tag="xp"):
    id: str
    name: str
    amount: int
    reason: XpReason


class LevelledUp(Fact, frozen=True, tag="level-up"):
    id: str
    name: str
    before: int
    level: int


class GoldGained(Fact, frozen=True, tag="gold"):
    amount: int
    reason: GoldReason


class Skipped(Fact, frozen=True, tag="skipped"):
    name: str


class Trained(Fact, frozen=True, tag="trained"):
    id: str
    name: str
    stat: Stat
    rank: int
    cost: int


class Evolved(Fact, frozen=True, tag="evolved"):
    id: str
    name: str
    stage: int
    cost: int


class LureSet(Fact, frozen=True, tag="lure-set"):
    genre: Genre | None
    hunts: int
    cost: int


class MilestoneReached(Fact, frozen=True, tag="milestone"):
    owned: int


class SetGrew(Fact, frozen=True, tag="set-grew"):
    genre: Genre
    owned: int
    bonus: int


class GauntletCleared(Fact, frozen=True, tag="gauntlet-cleared"):
    day: date
    streak: int


class Achieved(Fact, frozen=True, tag="achieved"):
    id: str
    name: str


class Forged(Fact, frozen=True, tag="forged"):
    id: str
    name: str
    cost: int


class Remixed(Fact, frozen=True, tag="remixed"):
    id: str
    name: str
    creator: str
    sender: str | None
    generation: int


class Defended(Fact, frozen=True, tag="defended"):
    name: str
    held: bool


class TeamSet(Fact, frozen=True, tag="team-set"):
    names: tuple[str, ...]


class MatchBegan(Fact, frozen=True, tag="match-began"):
    seed: str
    you: tuple[Combatant, ...]
    foe: tuple[Combatant, ...]


class Switched(Fact, frozen=True, tag="switched"):
    side: Side
    name: str
    index: int


class Used(Fact, frozen=True, tag="used"):
    """A status move."""

    side: Side
    name: str
    move: str


class Affected(Fact, frozen=True, tag="affected"):
    side: Side
    name: str
    kind: EffectKind | Literal["burning", "overheat"]
    amount: int
    hp: int
    stat: Stat | None = None


class Thrown(Fact, frozen=True, tag="thrown"):
    case: str
    name: str
    caught: bool
    escaped: bool


class CaseBought(Fact, frozen=True, tag="case-bought"):
    case: str
    cost: int


class CupEntered(Fact, frozen=True, tag="cup-entered"):
    cup: str
    fee: int


class CupEnded(Fact, frozen=True, tag="cup-ended"):
    cup: str
    champion: bool


class ArcadePlayed(Fact, frozen=True, tag="arcade-played"):
    name: str
    score: int
    par: bool


class PackImported(Fact, frozen=True, tag="pack-imported"):
    name: str
    added: int
    updated: int
    attestations: int


class PackChanged(Fact, frozen=True, tag="pack-changed"):
    name: str
    now: Literal["on", "off", "removed"]


class CuratorChanged(Fact, frozen=True, tag="curator-changed"):
    name: str
    trusted: bool


AnyFact = (
    Joined
    | Chosen
    | BattleBegan
    | Strike
    | BattleEnded
    | XpGained
    | LevelledUp
    | GoldGained
    | Skipped
    | Trained
    | Evolved
    | LureSet
    | MilestoneReached
    | SetGrew
    | GauntletCleared
    | Achieved
    | Forged
    | Remixed
    | Defended
    | TeamSet
    | MatchBegan
    | Switched
    | Used
    | Affected
    | Thrown
    | CaseBought
    | CupEntered
    | CupEnded
    | ArcadePlayed
    | PackImported
    | PackChanged
    | CuratorChanged
)
