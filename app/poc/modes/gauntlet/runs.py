"""A day's opponents and loaners, and the streak."""

from datetime import date

from msgspec import Struct

from app.core.rng import Stream, derive
from app.poc.collection.library import own_combatant
from app.poc.combat.damage import edge
from app.poc.model.cards import Card, Fighter
from app.poc.model.days import DAY
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.stats import Combatant, combatant
from app.poc.modes.gauntlet.tables import RUNS, GauntletRun


class Pairing(Struct, frozen=True):
    opponent: Card
    loaner: Card
    level_offset: int


def pairings(rules: Ruleset, day: date) -> tuple[Pairing, ...]:
    """A day's fights, each with its opponent and its loaner."""
    rolls, pool, found = Stream("gauntlet", day.isoformat()), rules.gauntlet_pool, []
    for fight in rules.gauntlet.fights:
        opponent = rolls.pick([card for card in pool if card.rarity in fight.rarities])
        neutral = [
            card
            for card in pool
            if card.rarity == opponent.rarity
            and card != opponent
            and edge(rules, card.genre, opponent.genre) == 0
        ]
        # SPD is idle in Classic, so only the hardier ones are lent: any day can be cleared.
        neutral.sort(key=lambda card: -card.base.hp * card.base.atk * card.base.defence)
        loaner = rolls.pick(neutral[: rules.gauntlet.loaner_choices])
        found.append(Pairing(opponent, loaner, fight.level_offset))
    return tuple(found)


def attempt_seed(day: date, fight: int, attempt: int) -> str:
    return derive("gauntlet", day.isoformat(), fight, attempt)


def line_up(
    rules: Ruleset, state: State, pairing: Pairing, fighter: str | None
) -> tuple[Combatant, Combatant]:
    """Your fighter, or with None the loaner, and its opponent."""
    if fighter is None:
        you = combatant(rules, Fighter(pairing.loaner, state.active_fighter().level))
    else:
        you = own_combatant(rules, state, state.fighter(fighter))
    return you, opponent_for(rules, pairing, you.level)


def opponent_for(rules: Ruleset, pairing: Pairing, level: int) -> Combatant:
    return combatant(
        rules, Fighter(pairing.opponent, rules.levels.clamp(level + pairing.level_offset))
    )


def run_of(state: State, day: date) -> GauntletRun:
    return state.get(RUNS, day.isoformat()) or GauntletRun()


def open_days(state: State, today: date) -> tuple[date, ...]:
    """Today, after yesterday if a run begun then is unfinished."""
    yesterday = run_of(state, today - DAY) if today > date.min else GauntletRun()
    return (today - DAY, today) if yesterday.attempts and not yesterday.cleared else (today,)
