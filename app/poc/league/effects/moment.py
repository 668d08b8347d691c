"""What an effect sees of a battle, and what it may do to it."""

from dataclasses import dataclass
from typing import Literal, Protocol

from app.poc.league.effects.actor import Actor, Hit
from app.poc.model.facts import OTHER, Side
from app.poc.model.league import Stageable
from app.poc.model.ruleset import Ruleset

Who = Literal["me", "foe", "newcomer", "bench", "team", "foe_bench", "foe_team"]
Per = Literal[
    "stayed", "fallen", "allies", "ready", "missing", "speed", "streak", "boosts", "perks"
]


class Referee(Protocol):
    """What an effect may do to a battle. Each verb tells of itself with an `Affected` of `kind`."""

    round: int  # the one being played, from 1
    teams: dict[Side, list[Actor]]
    leads: dict[Side, Actor]
    moved: set[Side]  # in this round

    @property
    def rules(self) -> Ruleset: ...

    def hurt(self, actor: Actor, amount: int, kind: str = "chip") -> None: ...
    def heal(self, actor: Actor, amount: int, kind: str = "heal") -> None: ...
    def shift_stage(self, actor: Actor, stat: Stageable, by: int, kind: str) -> None: ...
    def can_shift(self, actor: Actor, stat: Stageable, by: int) -> bool: ...
    def tell(self, actor: Actor, kind: str, amount: int, stat: Stageable | None = None) -> None: ...
    def standing(self, side: Side) -> bool: ...
    def switch(self, side: Side, place: int) -> None: ...
    def perks_held(self, side: Side) -> int: ...
    def roll(self, sides: int) -> int: ...
    def cooldowns(self, actor: Actor) -> tuple[int, ...]: ...
    def jab(self, user: Actor, target: Actor) -> int:
        """The plain damage of a fighter's basic attack."""


@dataclass(slots=True)
class Moment:
    """The battle from where an effect's owner stands."""

    referee: Referee
    me: Actor
    hit: Hit  # the move that this is about, if it is about one

    @property
    def foe(self) -> Actor:
        return self.referee.leads[OTHER[self.me.side]]

    def bench(self, of: Actor) -> list[Actor]:
        """Its standing team-mates, beginning with the one after it."""
        team = self.referee.teams[of.side]
        return [each for each in team[of.place + 1 :] + team[: of.place] if each.hp]

    def targets(self, who: Who) -> list[Actor]:
        """Those of them that are standing."""
        of = self.foe if who.startswith("foe") else self.me
        if who == "newcomer":
            of = self.referee.leads[of.side]
        own = [of] if of.hp and not who.endswith("bench") else []
        return own + self.bench(of) if who.endswith(("bench", "team")) else own

    def scaled(self, amount: int, per: Per | None) -> int:
        """`amount` for each of whatever `per` counts."""
        me = self.me
        match per:
            case None:
                return amount
            case "stayed":
                return amount * me.stayed
            case "fallen":
                return amount * sum(not each.hp for each in self.referee.teams[me.side])
            case "allies":
                return amount * len(self.bench(me))
            case "ready":
                return amount * me.waits.count(0)
            case "missing":
                return amount * (10 * (me.full_hp - me.hp) // me.full_hp)
            case "speed":
                return amount * max(0, me.stages.spd)
            case "streak":
                return amount * me.streak
            case "boosts":
                return amount * sum(stage > 0 for stage in me.stages.values())

            case "perks":
                return amount * self.referee.perks_held(me.side)
