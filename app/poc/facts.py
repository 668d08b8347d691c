"""What an action brought about. Facts are written to the log, shown, and checked on replay."""

from typing import Literal

from msgspec import Struct

from app.poc.stats import Contender

Side = Literal["you", "foe"]
Result = Literal["won", "lost", "fled"]
XpReason = Literal["win", "catch-up"]
GoldReason = Literal["win", "chain", "duplicate"]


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
    you: Contender
    foe: Contender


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
)
