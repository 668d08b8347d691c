"""Many Classic battles between two cards, both moving at random."""

from msgspec import Struct

from app.core.rng import Stream, derive
from app.poc.classic.battle import begin, take_turn
from app.poc.model.ruleset import BattleRules
from app.poc.model.stats import Combatant


class Totals(Struct, frozen=True):
    battles: int
    wins: int
    turns: int


def simulate(
    rules: BattleRules, first: Combatant, second: Combatant, battles: int, seed: str
) -> Totals:
    choices, moves = Stream(seed, "simulated-moves"), len(rules.tiers)
    wins = turns = 0
    for number in range(battles):
        battle = begin(derive(seed, "simulated", number), first, second)
        while not battle.result:
            battle, _ = take_turn(rules, battle, choices.between(1, moves))
        wins += battle.result == "won"
        turns += len(battle.moves)
    return Totals(battles, wins, turns)
