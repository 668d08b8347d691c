"""Classic battles a second, on one core: python -m benchmarks.battles"""

from app.content.rulesets import classic
from app.core.rng import Stream
from app.poc.model.cards import Fighter
from app.poc.model.stats import combatant
from app.poc.simulation.classic_battles import simulate
from benchmarks.measure import timed

PAIRS, BATTLES = 100, 500


def battles_a_second(level: int) -> float:
    rules, rolls = classic(), Stream("benchmark", "pairs")
    sides = [combatant(rules, Fighter(card, level)) for card in rules.dex.values()]
    pairs = [(rolls.pick(sides), rolls.pick(sides)) for _ in range(PAIRS)]
    took = timed(lambda: [simulate(rules.battle, *pair, BATTLES, "benchmark") for pair in pairs])
    return PAIRS * BATTLES / took * 1000


if __name__ == "__main__":
    for each in (3, 25, 50):
        print(f"level {each}: {battles_a_second(each):,.0f} battles a second")
