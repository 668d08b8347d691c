"""A fighter and a hit while a turn is being worked out. Effects change them in place."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal

from app.poc.model.cards import Stats
from app.poc.model.facts import Side
from app.poc.model.league import Status
from app.poc.model.stats import Combatant

Role = Literal["attack", "signature", "status"]


@dataclass(slots=True, eq=False)
class Actor:
    """After the first three, its fields are those of a `Condition`."""

    side: Side
    place: int
    fighter: Combatant
    hp: int
    waits: tuple[int, ...]
    stages: Stats
    statuses: tuple[Status, ...]
    counters: tuple[int, ...]
    stayed: int
    last_move: int
    streak: int
    wound: int

    @property
    def name(self) -> str:
        return self.fighter.card.name

    @property
    def full_hp(self) -> int:
        return self.fighter.stats.hp

    def share(self, percent: int) -> int:
        """That percentage of an HP bar."""
        return self.fighter.bar * percent // 100

    def copy(self) -> "Actor":
        return Actor(*_FIELDS(self))

    def amount_of(self, kind: str) -> int:
        """The strength of a status, or 0 without it."""
        for status in self.statuses:
            if status.kind == kind:
                return status.amount
        return 0

    def give(self, status: Status) -> None:
        """It replaces any status of its kind."""
        self.lose(status.kind)
        self.statuses = tuple(sorted((*self.statuses, status), key=attrgetter("kind")))

    def lose(self, kind: str) -> None:
        self.statuses = tuple(each for each in self.statuses if each.kind != kind)


_FIELDS = attrgetter(*(each.name for each in fields(Actor)))


@dataclass(slots=True)
class Hit:
    """A move, from the moment that it is attempted."""

    role: Role
    number: int  # its place among its user's four, from 1
    cooldown: int
    accuracy: int
    chart: int  # the genre multiplier
    stopped: bool = False  # its user loses the turn
    damage: int = 0
    crit: bool = False
    soaked: int = 0  # by a shield
    taken: int = 0  # the HP that it really took, once it has landed
