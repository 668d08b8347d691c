"""The odds of a Classic battle, worked out rather than sampled.

The stated way of playing is "always the quickest move": the one that finishes the opponent in
the fewest turns on average. It depends on the opponent's HP alone, and the opponent's replies
depend on nothing, so the two sides can be treated as separate races.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from app.poc.classic.battle import damage_between
from app.poc.model.ruleset import Attack, BattleRules
from app.poc.model.stats import Combatant
from app.poc.model.tables import Battle

Spread = dict[int, float]  # damage → chance; damage 0 is a miss

_NEGLIGIBLE = 1e-5
_SLOT_BITS, _FRACTION_BITS = 64, 30
_SLOT = (1 << _SLOT_BITS) - 1
_CERTAIN = 1 << _FRACTION_BITS


class MoveOdds(Struct, frozen=True):
    attack: Attack
    low: int
    high: int
    crit_high: int
    finish: float


class Odds(Struct, frozen=True):
    win: float
    moves: tuple[MoveOdds, ...]
    quickest: int


def odds(rules: BattleRules, battle: Battle) -> Odds:
    return Odds(win_chance(rules, battle), move_odds(rules, battle), quickest_move(rules, battle))


def move_odds(rules: BattleRules, battle: Battle) -> tuple[MoveOdds, ...]:
    """What each move may deal, and its chance of ending the battle now."""
    you, foe = battle.you, battle.foe
    least, most = rules.variance
    return tuple(
        MoveOdds(
            attack,
            damage_between(rules, attack, you, foe, False, least),
            damage_between(rules, attack, you, foe, False, most),
            damage_between(rules, attack, you, foe, True, most),
            sum(chance for dealt, chance in spread.items() if dealt >= battle.foe_hp),
        )
        for attack, spread in zip(
            rules.moves[you.card.genre], _spreads(rules, you, foe), strict=True
        )
    )


def quickest_move(rules: BattleRules, battle: Battle) -> int:
    return _plan(rules, battle.you, battle.foe)[battle.foe_hp] + 1


def win_chance(rules: BattleRules, battle: Battle) -> float:
    if battle.result:
        return float(battle.result == "won")
    you, foe = battle.you, battle.foe
    replies = _spreads(rules, foe, you)
    any_reply: Spread = defaultdict(float)
    for spread in replies:
        for dealt, chance in spread.items():
            any_reply[dealt] += chance / len(replies)

    foe_stands = _standing(battle.foe_hp, _spreads(rules, you, foe), _plan(rules, you, foe))
    you_stand = _standing(battle.your_hp, (any_reply,), (0,) * (battle.your_hp + 1))
    win, foe_left, you_left = 0.0, 1.0, 1.0
    while foe_left * you_left > _NEGLIGIBLE:
        still = next(foe_stands)
        win += (foe_left - still) * you_left
        foe_left, you_left = still, next(you_stand)
    return win


@lru_cache(maxsize=16)
def _spreads(rules: BattleRules, user: Combatant, target: Combatant) -> tuple[Spread, ...]:
    rolls = range(rules.variance[0], rules.variance[1] + 1)
    crits = ((False, 100 - rules.crit_chance), (True, rules.crit_chance))
    spreads = []
    for attack in rules.moves[user.card.genre]:
        spread: Spread = defaultdict(float, {0: 1 - attack.accuracy / 100})
        for crit, percent in crits:
            for roll in rolls:
                dealt = damage_between(rules, attack, user, target, crit, roll)
                spread[dealt] += attack.accuracy / 100 * percent / 100 / len(rolls)
        spreads.append(spread)
    return tuple(spreads)


@lru_cache(maxsize=16)
def _plan(rules: BattleRules, user: Combatant, target: Combatant) -> tuple[int, ...]:
    """The index of the quickest move, for each HP that the target may have left."""
    options = [
        (1 - spread[0], [(dealt, chance) for dealt, chance in spread.items() if dealt])
        for spread in _spreads(rules, user, target)
    ]
    turns, plan = [0.0], [0]
    for hp in range(1, target.stats.hp + 1):
        expected = [
            (1 + sum([chance * turns[hp - dealt] for dealt, chance in hits if dealt < hp])) / lands
            for lands, hits in options
        ]
        turns.append(min(expected))
        plan.append(expected.index(turns[-1]))
    return tuple(plan)


def _standing(hp: int, spreads: tuple[Spread, ...], plan: tuple[int, ...]) -> Iterator[float]:
    """The chance that a target still stands after each further attack.

    Slot i of one big integer holds the chance that i damage has been dealt. Multiplying by a
    spread packed the same way convolves the two, about a hundred times faster than loops do.
    """
    packed = [
        sum(int(chance * _CERTAIN) << dealt * _SLOT_BITS for dealt, chance in spread.items())
        for spread in spreads
    ]
    used_at = [0] * len(spreads)
    for dealt in range(hp):
        used_at[plan[hp - dealt]] |= _SLOT << dealt * _SLOT_BITS
    alive = sum(used_at) // _SLOT * (2 * _CERTAIN - 1)
    chances = _CERTAIN
    while True:
        chances = sum((chances & slots) * move for slots, move in zip(used_at, packed, strict=True))
        chances = chances >> _FRACTION_BITS & alive
        yield chances % _SLOT / _CERTAIN  # the remainder is the sum of the slots
