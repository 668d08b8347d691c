"""How good a position is, for bots. Passives count by being played, never by being named."""

import math
from functools import lru_cache
from typing import NamedTuple

from app.poc.combat.damage import damage
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import lasting
from app.poc.league.field import staged
from app.poc.league.moves import moveset
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import Turn
from app.poc.model.facts import OTHER, SIDES, Side
from app.poc.model.league import SWITCH, WAIT
from app.poc.model.stats import Combatant

_WON = 0.2
_STANDING_WORTH = 0.15  # of a fighter beyond its HP, in full HP bars
_DUEL_WEIGHT = 0.45  # how far the duel between the two leads is trusted
_BENCH_WEIGHT = 0.12  # the worth of having a good answer waiting
_COOLDOWN_COST = 0.006  # for each turn of cooldown owed


class Matchup(NamedTuple):
    best_first: tuple[int, ...]  # its move numbers, by expected damage
    rate: float  # the share of the target's HP taken each turn, as moves come off cooldown


@lru_cache(maxsize=4096)
def matchup(rules: LeagueRuleset, user: Combatant, target: Combatant) -> Matchup:
    moves, genres = moveset(rules, user), (user.card.genre, target.card.genre)
    stats = user.stats.atk, target.stats.defence
    dealt = [
        damage(rules.damage_rules, each, *genres, *stats, False, each.accuracy) for each in moves
    ]
    steady = max(each for each, move in zip(dealt, moves, strict=True) if not move.cooldown)
    extra = sum(
        max(0, each - steady) / (move.cooldown + 1) for each, move in zip(dealt, moves, strict=True)
    )
    order = sorted(range(len(moves)), key=lambda index: -dealt[index])
    return Matchup(tuple(index + 1 for index in order), (steady + extra) / target.bar)


def obvious_choice(turn: Turn, side: Side) -> int:
    """The hardest hit that is ready or, after a faint, the best answer on the bench."""
    lead, foe = turn.leads[side], turn.leads[OTHER[side]]
    if not lead.hp:
        bench = [each for each in turn.teams[side] if each.hp]
        return SWITCH + max(bench, key=lambda each: _duel(turn, each, foe)).place
    if not foe.hp:
        return WAIT
    for number in matchup(turn.rules, lead.fighter, foe.fighter).best_first:
        if not lead.waits[number - 1]:
            return number
    raise AssertionError("every fighter carries a move with no cooldown")


def play_on(turn: Turn, rounds: int) -> None:
    """Both sides do the obvious for so many rounds, and replace whoever is down after them."""
    last, leads = turn.round + rounds, turn.leads
    while turn.standing("you") and turn.standing("foe"):
        if turn.round >= last and leads["you"].hp and leads["foe"].hp:
            return
        turn.play(obvious_choice(turn, "you"), obvious_choice(turn, "foe"))


def worth(turn: Turn) -> float:
    """How good the position is for the foe, once both leads are standing or one side has won."""
    total, over = 0.0, not (turn.standing("you") and turn.standing("foe"))
    for side, sign in zip(SIDES, (-1, 1), strict=True):
        lead, foe, answer = turn.leads[side], turn.leads[OTHER[side]], None
        for actor in turn.teams[side]:
            if actor.hp:
                total += sign * (
                    _STANDING_WORTH + _health(actor) - _COOLDOWN_COST * sum(actor.waits)
                )
                if actor is not lead and not over:
                    outcome = _duel(turn, actor, foe)
                    answer = outcome if answer is None else max(answer, outcome)
        total += sign * _BENCH_WEIGHT * (answer or 0)
    if over:
        return total + math.copysign(_WON, total)
    return total + _DUEL_WEIGHT * _duel(turn, turn.leads["foe"], turn.leads["you"])


def _health(actor: Actor) -> float:
    health = actor.hp / actor.fighter.bar
    for status in actor.statuses:
        health += lasting(status).worth(actor)
    return max(0.01, health)


def _duel(turn: Turn, one: Actor, other: Actor) -> float:
    """How far ahead `one` ends up, if the two trade plain hits until one falls."""
    deals, takes = _rate(turn, one, other), _rate(turn, other, one)
    needs, lasts = _health(other) / deals, _health(one) / takes
    head_start = 0.5 if turn.speed(one) > turn.speed(other) else -0.5
    return (deals - takes) * min(needs, lasts) + _STANDING_WORTH * math.tanh(
        lasts - needs + head_start
    )


def _rate(turn: Turn, user: Actor, target: Actor) -> float:
    rules = turn.rules
    rate = matchup(rules, user.fighter, target.fighter).rate
    if user.stages.atk or target.stages.defence:
        rate *= math.sqrt(
            staged(rules, 100, user.stages.atk) / staged(rules, 100, target.stages.defence)
        )
    return rate
