"""Where a turn's chance comes from."""

from typing import Protocol

from app.core.rng import Stream
from app.poc.combat.damage import roll_attack
from app.poc.league.ruleset import LeagueRuleset


class Luck(Protocol):
    def attack(self, accuracy: int) -> tuple[bool, bool, int]:
        """Whether it hits, whether it is critical, and its variance."""

    def wins_tie(self) -> bool: ...

    def roll(self, sides: int) -> int: ...


class Dice:
    def __init__(self, rules: LeagueRuleset, seed: str, turn: int | str) -> None:
        self._rules, self._rolls = rules, Stream(seed, "league-turn", turn)
        self._passives = Stream(seed, "league-passives", turn)

    def attack(self, accuracy: int) -> tuple[bool, bool, int]:
        return roll_attack(self._rules.damage_rules, self._rolls, accuracy)

    def wins_tie(self) -> bool:
        return self._rolls.chance(50)

    def roll(self, sides: int) -> int:
        return self._passives.between(1, sides)


class AverageLuck:
    """Every move lands, for its damage times its accuracy."""

    def attack(self, accuracy: int) -> tuple[bool, bool, int]:
        return True, False, accuracy

    def wins_tie(self) -> bool:
        return True

    def roll(self, sides: int) -> int:
        return sides // 2
