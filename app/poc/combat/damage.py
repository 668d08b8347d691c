"""The damage formula, in whole numbers so that every machine agrees."""

from math import isqrt

from app.core.rng import Stream
from app.poc.model.cards import Genre
from app.poc.model.ruleset import Attack, BattleRules, Ruleset

_FIVE_PERCENTAGES = 100**5


def damage(
    rules: BattleRules,
    attack: Attack,
    user: Genre,
    target: Genre,
    atk: int,
    defence: int,
    crit: bool,
    variance: int,
) -> int:
    factor = (
        attack.power
        * rules.scale
        * rules.chart[attack.genre][target]
        * (rules.stab if attack.genre == user else 100)
        * (rules.crit if crit else 100)
        * variance
    )
    # Squaring moves √(ATK / DEF) inside one exact root; doubling lets us round half up.
    doubled = isqrt(4 * factor * factor * atk // (_FIVE_PERCENTAGES**2 * defence))
    return max(1, (doubled + 1) // 2)


def roll_attack(rules: BattleRules, rolls: Stream, accuracy: int) -> tuple[bool, bool, int]:
    """Hit, crit and variance. A miss draws all three, so no choice shifts the rolls after it."""
    return rolls.chance(accuracy), rolls.chance(rules.crit_chance), rolls.between(*rules.variance)


def edge(rules: Ruleset, genre: Genre, against: Genre) -> int:
    """1 for a genre advantage, -1 for a disadvantage, 0 for an even match."""
    effect = rules.battle.chart[genre][against]
    return (effect > 100) - (effect < 100)
