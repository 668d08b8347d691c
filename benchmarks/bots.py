"""How long the look-ahead mind takes to answer, on one core: python -m benchmarks.bots"""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice

from app.content.rulesets import league
from app.core.rng import derive
from app.poc.league.battle import begin, choices, take_turn
from app.poc.league.bots import reply, swap_sides
from app.poc.simulation.league_balance import random_teams
from benchmarks.measure import percentile, timed

POSITIONS = 5000


def answer_times() -> Iterator[float]:
    """Milliseconds for each real decision in its fights against the greedy mind."""
    rules = league()
    for number in count():
        seed = derive("benchmark", "minds", number)
        battle, _ = begin(rules, seed, *random_teams(rules, seed))
        while not battle.result:
            answer = partial(reply, rules, battle, "lookahead")
            if len(choices(battle.foe, battle.you)) > 1:
                yield timed(answer)  # its first sight of the position, so no cache flatters it
            battle, _ = take_turn(
                rules, battle, reply(rules, swap_sides(battle), "greedy"), answer()
            )


if __name__ == "__main__":
    times = list(islice(answer_times(), POSITIONS))
    print(
        f"{len(times):,} positions: median {percentile(times, 50):.1f} ms,"
        f" 99th percentile {percentile(times, 99):.1f} ms, worst {max(times):.1f} ms"
    )
