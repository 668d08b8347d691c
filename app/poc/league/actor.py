"""A fighter and a hit while a turn is being worked out. Effects change them in place."""

from dataclasses import dataclass

from app.poc.model.facts import Side
from app.poc.model.league import Condition, Status
from app.poc.model.ruleset import Attack
from app.poc.model.stats import Combatant


class Actor:
    __slots__ = ("fighter", "hp", "side", "stages", "statuses", "waits")

    def __init__(self, side: Side, fighter: Combatant, condition: Condition) -> None:
        self.side, self.fighter = side, fighter
        self.hp, self.waits = condition.hp, condition.waits
        self.stages, self.statuses = condition.stages, condition.statuses

    @property
    def name(self) -> str:
        return self.fighter.card.name

    @property
    def full_hp(self) -> int:
        return self.fighter.stats.hp

    def condition(self) -> Condition:
        return Condition(self.hp, self.waits, self.stages, self.statuses)

    def give(self, status: Status) -> None:
        """It replaces any status of its kind."""
        others = (each for each in self.statuses if each.kind != status.kind)
        self.statuses = tuple(sorted((*others, status), key=lambda each: each.kind))


@dataclass(slots=True)
class Hit:
    move: Attack
    damage: int
    crit: bool
    taken: int = 0  # the HP that it really took, once it has landed
