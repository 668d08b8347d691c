"""Measures how fair a newcomer's loans are: python -m scripts.loan_odds"""

import argparse
from statistics import mean, quantiles

from app.content.lexicons import CURRENT_FORGE
from app.content.rulesets import classic, league
from app.core.rng import Stream
from app.poc.model.card_sources import AnySource, BuiltIn, Original, SharedFighter
from app.poc.model.engine import Begin, apply
from app.poc.model.state import Memory
from app.poc.modes.challenge.line_up import loans
from app.poc.modes.challenge.team_line_up import team_line_up, wins_trial

_WORDS = ("haunted", "sniper", "quest", "jumping", "riddle", "empire")


def measure(forged: int, teams: int, matches: int) -> None:
    rules, newcomer = classic(), Memory()
    newcomer.commit(apply(rules, newcomer, "", Begin("")).changes)
    sources: list[AnySource] = [BuiltIn(each) for each in rules.dex]
    for number in range(forged):
        words = f"a {_WORDS[number % len(_WORDS)]} snail of garden {number}"
        sources.append(Original("", CURRENT_FORGE, words, "", ""))
    offers = [loans(rules, SharedFighter(each, rules.levels.starter)) for each in sources]
    chances = [loan.chance for offer in offers for loan in offer]
    print(f"{len(offers)} challengers; fewest loans offered: {min(map(len, offers))}")
    print(f"Chance to win: {min(chances):.1%} to {max(chances):.1%}, mean {mean(chances):.1%}")
    shares = []
    for number in range(teams):
        drawn = Stream("loan-odds", number).shuffled(sources)[: league().league.team_size]
        team = [SharedFighter(each, rules.levels.starter) for each in drawn]
        sides = team_line_up(league(), newcomer, team, full_strength=False)
        shares.append(mean(wins_trial(league(), f"fresh/{n}", *sides) for n in range(matches)))
    within = sum(0.5 <= each <= 0.85 for each in shares)
    low, *_, high = quantiles(shares, n=10)
    print(f"Teams: mean {mean(shares):.0%}, deciles {low:.0%} to {high:.0%}")
    print(f"{within} of {teams} within 50% to 85%; {min(shares):.0%} to {max(shares):.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--forged", type=int, default=300)
    parser.add_argument("--teams", type=int, default=40)
    parser.add_argument("--matches", type=int, default=100)
    measure(**vars(parser.parse_args()))
