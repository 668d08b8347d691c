"""A seed's turns, worked out before any move is chosen.

A turn's rolls depend on its number alone, so what each move would do is known in advance.
"""

from typing import NamedTuple

from app.poc.classic.battle import take_turn
from app.poc.combat.facts import Strike
from app.poc.model.ruleset import BattleRules
from app.poc.model.stats import Combatant
from app.poc.model.tables import Battle

_TIRELESS = 10**9  # HP that no blow uses up, so that the reply always comes


class Turn(NamedTuple):
    """The `hp` of its strikes means nothing: that depends on the turns before."""

    moves: tuple[Strike, ...]
    reply: Strike


def foresee(rules: BattleRules, seed: str, you: Combatant, foe: Combatant) -> list[Turn]:
    """Every turn that a battle can reach, however it is played."""
    turns: list[Turn] = []
    numbers = range(1, len(rules.moves[you.card.genre]) + 1)
    your_hp, most_foe_hp = you.stats.hp, foe.stats.hp
    while your_hp > 0 and most_foe_hp > 0:
        before = Battle(seed, you, foe, _TIRELESS, _TIRELESS, (1,) * len(turns))
        moves, replies = zip(*(take_turn(rules, before, n)[1] for n in numbers), strict=True)
        turns.append(Turn(moves, replies[0]))
        most_foe_hp -= min(strike.damage for strike in moves)
        your_hp -= replies[0].damage
    return turns
