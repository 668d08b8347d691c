"""The League's bots. Each plays the "foe" side of a battle whose seed it is never shown."""

import math
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.league.battle import choices
from app.poc.league.evaluation import play_on, worth
from app.poc.league.luck import AverageLuck
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import Turn, forecast
from app.poc.model.cards import FIRST_MOVES
from app.poc.model.league import SWITCH, WAIT, BotName, Team, TeamBattle

Bot = Callable[[LeagueRuleset, TeamBattle, Stream], int]

_RIVAL_SKILL = 7.0  # how surely the other side is expected to find its best choice
_NEAR_TIE = 0.015  # choices this close to the best are all played, so it cannot be read like a book


def reply(rules: LeagueRuleset, battle: TeamBattle, bot: BotName) -> int:
    """A bot's choice for the foe. The bot is shown neither the seed nor your choice."""
    rolls = Stream(battle.seed, "mind", len(battle.turns))
    options = choices(battle.foe, battle.you)
    seen = TeamBattle("", battle.you, battle.foe, round=battle.round)
    return options[0] if len(options) == 1 else BOTS[bot](rules, seen, rolls)


def swap_sides(battle: TeamBattle) -> TeamBattle:
    """The battle from across the table, so that a bot can play the player's side."""
    return replace(battle, seed=f"{battle.seed}/turned", you=battle.foe, foe=battle.you)


def at_random(_rules: LeagueRuleset, battle: TeamBattle, rolls: Stream) -> int:
    """Any legal choice, switches included, each as likely as the next."""
    return rolls.pick(choices(battle.foe, battle.you))


def greedy(rules: LeagueRuleset, battle: TeamBattle, _rolls: Stream) -> int:
    """The hardest hit that is ready, passives included. It switches only after a faint."""
    return _hardest_hit(rules, battle)


def lookahead(rules: LeagueRuleset, battle: TeamBattle, rolls: Stream) -> int:
    """Plays every pair of choices with average luck, then answers what the other side should do."""
    mine, theirs = choices(battle.foe, battle.you), choices(battle.you, battle.foe)
    table = _outcomes(rules, battle.you, battle.foe, battle.round)
    means = [sum(column) / len(mine) for column in zip(*table, strict=True)]
    odds = [math.exp(_RIVAL_SKILL * (min(means) - mean)) for mean in means]
    odds[theirs.index(_hardest_hit(rules, swap_sides(battle)))] += sum(odds)
    scores = [sum(map(float.__mul__, odds, row)) / sum(odds) for row in table]
    best = max(scores)
    return rolls.pick(
        [own for own, score in zip(mine, scores, strict=True) if score > best - _NEAR_TIE]
    )


BOTS: dict[BotName, Bot] = {"random": at_random, "greedy": greedy, "lookahead": lookahead}


def _outcomes(rules: LeagueRuleset, you: Team, foe: Team, rounds: int) -> list[list[float]]:
    """A row for each of the foe's choices, of what it is worth to the foe against each of yours."""
    # Always seen from the same side, so that two bots at one table share the work.
    if you.fighter.card.id > foe.fighter.card.id:
        return [
            [-each for each in row]
            for row in zip(*_played_out(rules, foe, you, rounds), strict=True)
        ]
    return _played_out(rules, you, foe, rounds)


@lru_cache(maxsize=1)
def _played_out(rules: LeagueRuleset, you: Team, foe: Team, rounds: int) -> list[list[float]]:
    now = Turn(rules, TeamBattle("", you, foe, round=rounds), AverageLuck())

    def outcome(choice: int, own: int) -> float:
        turn = now.imagined()
        turn.play(choice, own)
        play_on(turn, 0)
        at_once = worth(turn)
        play_on(turn, 1)
        # Average luck makes a narrow knockout look certain, so neither view is trusted alone.
        return (at_once + worth(turn)) / 2

    return [[outcome(choice, own) for choice in choices(you, foe)] for own in choices(foe, you)]


def _hardest_hit(rules: LeagueRuleset, battle: TeamBattle) -> int:
    team, options = battle.foe, choices(battle.foe, battle.you)

    def expected(lead: Team, number: int) -> int:
        turn = Turn(rules, replace(battle, foe=lead), AverageLuck())
        accuracy = turn.kit(turn.leads["foe"]).moves[number - 1].accuracy
        return forecast(turn, "foe", number, accuracy).damage

    def hardest(choice: int) -> int:
        if WAIT < choice < SWITCH:
            return expected(team, choice)
        if team.condition.hp:
            return -1
        return max(expected(replace(team, lead=choice - SWITCH), each) for each in FIRST_MOVES)

    return max(options, key=hardest)
