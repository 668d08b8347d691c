"""The Classic battle: you move, then the opponent replies at random."""

from collections.abc import Iterable, Iterator

from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.combat.damage import damage, roll_attack
from app.poc.combat.facts import Strike
from app.poc.model.facts import Side
from app.poc.model.ruleset import Attack, BattleRules
from app.poc.model.stats import Combatant
from app.poc.model.tables import Battle


def begin(seed: str, you: Combatant, foe: Combatant) -> Battle:
    return Battle(seed, you, foe, you.stats.hp, foe.stats.hp)


def take_turn(rules: BattleRules, battle: Battle, move: int) -> tuple[Battle, list[Strike]]:
    """Your move from 1 to 4, then the opponent's reply if it still stands."""
    you, foe = battle.you, battle.foe
    yours = rules.moves[you.card.genre]
    if battle.result:
        raise Refusal("That battle is over.")
    if not 1 <= move <= len(yours):
        raise Refusal("Pick a move from 1 to {count}.", count=len(yours))
    rolls = Stream(battle.seed, "turn", len(battle.moves))
    strikes = [_strike(rules, rolls, "you", yours[move - 1], you, foe, battle.foe_hp)]
    your_hp, foe_hp = battle.your_hp, strikes[0].hp
    if foe_hp:
        reply = rolls.pick(rules.moves[foe.card.genre])
        strikes.append(_strike(rules, rolls, "foe", reply, foe, you, your_hp))
        your_hp = strikes[1].hp
    return Battle(battle.seed, you, foe, your_hp, foe_hp, (*battle.moves, move)), strikes


def replay(
    rules: BattleRules, seed: str, you: Combatant, foe: Combatant, moves: Iterable[int]
) -> Iterator[tuple[Battle, list[Strike]]]:
    """Each turn of a battle again, from its first."""
    battle = begin(seed, you, foe)
    for move in moves:
        battle, strikes = take_turn(rules, battle, move)
        yield battle, strikes


def damage_between(
    rules: BattleRules, attack: Attack, user: Combatant, target: Combatant, crit: bool, roll: int
) -> int:
    genres = user.card.genre, target.card.genre
    return damage(rules, attack, *genres, user.stats.atk, target.stats.defence, crit, roll)


def _strike(
    rules: BattleRules,
    rolls: Stream,
    side: Side,
    attack: Attack,
    user: Combatant,
    target: Combatant,
    hp: int,
) -> Strike:
    hit, crit, variance = roll_attack(rules, rolls, attack.accuracy)
    if not hit:
        return Strike(side, user.card.name, attack.name, 0, hp)
    dealt = damage_between(rules, attack, user, target, crit, variance)
    effect = rules.chart[attack.genre][target.card.genre]
    return Strike(side, user.card.name, attack.name, dealt, max(0, hp - dealt), effect, crit)
