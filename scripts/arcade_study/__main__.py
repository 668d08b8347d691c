"""Prints a table for a game: python -m scripts.arcade_study shared-well [--games N] [--seed S]."""

import argparse
from statistics import mean

from app.arcade.runner import Runner
from app.play.arcade.catalog import built_in
from scripts.arcade_study import lucky, market, well
from scripts.arcade_study.table import made_par, play

PLAYERS = {"shared-well": well.PLAYERS, "market-day": market.PLAYERS, "lucky-hand": lucky.PLAYERS}


def summary(games: list[Runner]) -> str:
    """The mean score, or gain where par is one; the bots' mean; and how often par was made."""
    earned = [
        [
            score - each.arcade_game.baseline(each.view(seat))
            for seat, score in enumerate(each.result.scores)
        ]
        for each in games
    ]
    yours, theirs = mean(each[0] for each in earned), mean(mean(each[1:]) for each in earned)
    return f"{yours:5.1f}  bots {theirs:5.1f}  par {mean(map(made_par, games)):4.0%}"


def by_bot(games: list[Runner]) -> None:
    for name in sorted({name for each in games for name in each.bots if name}):
        seated = [each for each in games if name in each.bots]
        line = f"  with {name:41} {summary(seated)}"
        if seated[0].arcade_game.id == "market-day":
            offers = [both for each in seated for both in market.offers_that_gain_both(each)]
            line += f"  {sum(offers)} of {len(offers)} offers gain both"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLAYERS)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", default="study", help="the games' seeds are SEED/0, SEED/1…")
    parser.add_argument("--player", default="", help="only those whose names have this in them")
    parser.add_argument("--by-bot", action="store_true", help="also split by who was seated")
    asked = parser.parse_args()
    seeds = [f"{asked.seed}/{number}" for number in range(asked.games)]
    for name, player in PLAYERS[asked.game].items():
        if asked.player in name:
            games = [play(built_in()[asked.game], seed, player) for seed in seeds]
            print(f"{name:48} {summary(games)}")
            if asked.by_bot:
                by_bot(games)


if __name__ == "__main__":
    main()
