"""The chance that a hand wins, in thousandths, counted over every roll."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import product

from app.arcade.lucky_hand.rules import DICE, FACES
from app.arcade.lucky_hand.showdown import Dice, strength

SURE = 1000
HOTTEST = 6
_FACES = range(1, FACES + 1)
_ROLLS = Counter(tuple(sorted(dice)) for dice in product(_FACES, repeat=DICE))


def _outcomes(dice: Dice, die: int | None) -> list[Dice]:
    """Six equally likely hands after rerolling this die, or none."""
    if die is None:
        return [tuple(sorted(dice))] * FACES
    return [tuple(sorted((*dice[: die - 1], face, *dice[die:]))) for face in _FACES]


def _chances(weights: Mapping[Dice, int]) -> dict[Dice, int]:
    """Each hand's chance against one drawn by these weights. A tie counts half."""
    chances, below, total = {}, 0, sum(weights.values())
    for dice in sorted(_ROLLS, key=strength):
        chances[dice] = SURE * (2 * below + weights[dice]) // (2 * total)
        below += weights[dice]
    return chances


def _best_die(dice: Dice, chances: Mapping[Dice, int]) -> int | None:
    choices = (None, *range(1, DICE + 1))
    return max(choices, key=lambda die: sum(chances[each] for each in _outcomes(dice, die)))


@cache
def _against(heat: int) -> dict[Dice, int]:
    """Against a rival who rerolls sensibly. The more heat, the likelier their good hands."""
    as_dealt = _chances(_ROLLS)
    weights: Counter[Dice] = Counter()
    for dice, ways in _ROLLS.items():
        for final in _outcomes(dice, _best_die(dice, as_dealt)):
            lean = as_dealt[final] if heat > 0 else SURE - as_dealt[final]
            weights[final] += ways * (lean + SURE // 10) ** abs(heat)
    return _chances(weights)


@cache
def best_reroll(dice: Dice) -> int | None:
    return _best_die(dice, _against(1))


@cache
def chance(dice: Dice, heats: tuple[int, ...], *, may_reroll: bool) -> int:
    """Of beating every rival, given each one's heat."""
    total = 0
    for final in _outcomes(dice, best_reroll(dice) if may_reroll else None):
        share = SURE
        for heat in heats:
            share = share * _against(max(-HOTTEST, min(HOTTEST, heat)))[final] // SURE
        total += share
    return total // FACES
