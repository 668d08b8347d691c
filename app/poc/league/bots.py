"""The League's bots. Each plays the "foe" side of a battle whose seed it is never shown."""

import math
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.league.battle import choices
from app.poc.league.luck import AverageLuck
from app.poc.league.moves import moveset
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import Turn
from app.poc.model.league import SWITCH, WAIT, BotName, Condition, Team, TeamBattle
from app.poc.model.stats import Combatant

Bot = Callable[[LeagueRuleset, TeamBattle, Stream], int]

_STANDING_WORTH = 0.15  # what a standing fighter is worth beyond its HP, in full HP bars
_DUEL_WEIGHT = 0.75  # how far the duel between the two leads is trusted
_BENCH_WEIGHT = 0.12  # the worth of having a good answer waiting
_COOLDOWN_COST = 0.006  # the worth of each turn of cooldown not owed
_RIVAL_SKILL = 7.0  # how surely the other side is expected to find its best choice
_NEAR_TIE = 0.03  # choices this close to the best are all played, so it cannot be read like a book


def reply(rules: LeagueRuleset, battle: TeamBattle, bot: BotName) -> int:
    """A bot's choice for the foe. The bot is shown neither the seed nor your choice."""
    rolls = Stream(battle.seed, "mind", len(battle.turns))
    options = choices(battle.foe, battle.you)
    return options[0] if len(options) == 1 else BOTS[bot](rules, replace(battle, seed=""), rolls)


def swap_sides(battle: TeamBattle) -> TeamBattle:
    """The battle from across the table, so that a bot can play the player's side."""
    return replace(battle, seed=f"{battle.seed}/turned", you=battle.foe, foe=battle.you)


def at_random(_rules: LeagueRuleset, battle: TeamBattle, rolls: Stream) -> int:
    """Any legal choice, switches included, each as likely as the next."""
    return rolls.pick(choices(battle.foe, battle.you))


def greedy(rules: LeagueRuleset, battle: TeamBattle, _rolls: Stream) -> int:
    """The hardest hit that is ready. It switches only after a faint."""
    return _hardest_hit(rules, battle.foe, battle.you)


def lookahead(rules: LeagueRuleset, battle: TeamBattle, rolls: Stream) -> int:
    """Plays every pair of choices with average luck, then answers what the other side should do."""
    mine, theirs = choices(battle.foe, battle.you), choices(battle.you, battle.foe)
    table = [
        [
            _position_worth(rules, Turn(rules, battle, AverageLuck()).play(other, own))
            for other in theirs
        ]
        for own in mine
    ]
    obvious = _hardest_hit(rules, battle.you, battle.foe)
    means = [sum(column) / len(mine) for column in zip(*table, strict=True)]
    odds = [math.exp(_RIVAL_SKILL * (min(means) - mean)) for mean in means]
    odds[theirs.index(obvious)] += sum(odds)
    scores = [sum(map(float.__mul__, odds, row)) / sum(odds) for row in table]
    best = max(scores)
    return rolls.pick(
        [own for own, score in zip(mine, scores, strict=True) if score > best - _NEAR_TIE]
    )


BOTS: dict[BotName, Bot] = {"random": at_random, "greedy": greedy, "lookahead": lookahead}


def _hardest_hit(rules: LeagueRuleset, team: Team, other: Team) -> int:
    """The ready move, or after a faint the fighter, with the highest expected damage."""
    options = choices(team, other)
    if not team.condition.hp:
        return max(
            options,
            key=lambda each: max(_expected(rules, replace(team, lead=each - SWITCH), other)),
        )
    expected = _expected(rules, team, other)
    return max(options, key=lambda each: expected[each - 1] if WAIT < each < SWITCH else -1)


def _expected(rules: LeagueRuleset, user: Team, target: Team) -> list[int]:
    turn = Turn(rules, TeamBattle("", user, target), AverageLuck())
    moves = moveset(rules, user.fighter.card)
    return [turn.aim("you", move, False, move.accuracy).damage for move in moves]


@lru_cache(maxsize=512)
def _damage_rate(rules: LeagueRuleset, user: Combatant, target: Combatant) -> float:
    """The share of the target's HP taken each turn, as moves come off cooldown."""
    light, *strong = _expected(rules, *(Team((each,), (Condition(1),)) for each in (user, target)))
    moves = zip(strong, moveset(rules, user.card)[1:3], strict=False)
    extra = sum(max(0, dealt - light) / (move.cooldown + 1) for dealt, move in moves)
    return (light + extra) / target.stats.hp


def _duel_outcome(rules: LeagueRuleset, team: Team, index: int, other: Team) -> float:
    """Who is left with how much if this fighter and the other side's lead trade to the end."""
    sides = (team.members[index], team.conditions[index]), (other.fighter, other.condition)
    step, rates, health = rules.league.stage_step / 100, [], []
    for (user, own), (target, theirs) in (sides, sides[::-1]):
        swing = math.sqrt(
            _stage_factor(own.stages.atk, step) / _stage_factor(theirs.stages.defence, step)
        )
        rate = _damage_rate(rules, user, target) * swing
        shielded = rate * _share_to_come(theirs, "guard")
        rates.append(rate)
        health.append(max(0.01, _health_after_burn(target, theirs) + shielded))
    turns = min(health[0] / rates[0], health[1] / rates[1])
    quicker = sides[0][0].stats.spd * _stage_factor(sides[0][1].stages.spd, step) > (
        sides[1][0].stats.spd * _stage_factor(sides[1][1].stages.spd, step)
    )
    lead = math.tanh(health[1] / rates[1] - health[0] / rates[0] + (0.5 if quicker else -0.5))
    return (rates[0] - rates[1]) * turns + _STANDING_WORTH * lead


def _stage_factor(stage: int, step: float) -> float:
    return 1 + step * stage if stage >= 0 else 1 / (1 - step * stage)


def _share_to_come(condition: Condition, kind: str) -> float:
    """A status's percentage, over all the turns that it has left."""
    status = condition.statuses and condition.status(kind)
    return status.amount * status.turns / 100 if status else 0.0


def _health_after_burn(fighter: Combatant, condition: Condition) -> float:
    return condition.hp / fighter.stats.hp - 0.8 * _share_to_come(condition, "burn")


def _position_worth(rules: LeagueRuleset, battle: TeamBattle) -> float:
    """How good the position is for the foe."""
    if battle.result:
        return 5.0 if battle.result == "lost" else -5.0
    worth = 0.0
    for team, other, sign in ((battle.foe, battle.you, 1), (battle.you, battle.foe, -1)):
        alive = [index for index, each in enumerate(team.conditions) if each.hp]
        for index in alive:
            condition = team.conditions[index]
            health = max(0.0, _health_after_burn(team.members[index], condition))
            worth += sign * (_STANDING_WORTH + health - _COOLDOWN_COST * sum(condition.waits))
            shield = _share_to_come(condition, "guard")
            worth += sign * 0.25 * shield
        bench = [index for index in alive if index != team.lead]
        if bench and other.condition.hp:
            answer = max(_duel_outcome(rules, team, index, other) for index in bench)
            worth += sign * answer * (_BENCH_WEIGHT if team.condition.hp else _DUEL_WEIGHT)
    if battle.foe.condition.hp and battle.you.condition.hp:
        worth += _DUEL_WEIGHT * _duel_outcome(rules, battle.foe, battle.foe.lead, battle.you)
    return worth
