"""The Daily Gauntlet: three fights that a calendar date alone decides."""

from collections.abc import Callable
from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import Stream, derive
from app.poc.classic.battle import Battle
from app.poc.classic.encounter import open_battle
from app.poc.collection.library import award_xp, own_combatant, pay
from app.poc.collection.tallies import count, reach
from app.poc.model.cards import Card, Fighter
from app.poc.model.facts import GauntletCleared, Result
from app.poc.model.ruleset import Ruleset, evaluate
from app.poc.model.state import Command, Draft, State
from app.poc.model.stats import Combatant, combatant
from app.poc.model.tables import RUNS, GauntletRun, InGauntlet
from app.poc.modes.hunt.wild import edge

DAY = timedelta(days=1)


class Pairing(Struct, frozen=True):
    opponent: Card
    loaner: Card
    level_offset: int


class FightGauntlet(Command, frozen=True):
    """Begins the next fight of `day`'s run. With no `fighter`, the loaner fights."""

    type = "gauntlet"
    day: date
    today: date
    fighter: str | None = None

    def run(self, draft: Draft) -> None:
        run = run_of(draft, self.day)
        if run.cleared:
            raise Refusal("The Gauntlet of {day} is already cleared.", day=self.day)
        if self.day not in open_days(draft, self.today):
            raise Refusal("Only today's Gauntlet can be fought, or one begun yesterday.")
        fight = len(run.won)
        attempt = (*run.attempts, 0)[fight] + 1
        sides = line_up(draft.rules, draft, pairings(draft.rules, self.day)[fight], self.fighter)
        seed = attempt_seed(self.day, fight, attempt)
        open_battle(draft, InGauntlet(self.day, loaned=self.fighter is None), seed, *sides)
        attempts = (*run.attempts[:fight], attempt)
        draft.put(RUNS, self.day.isoformat(), replace(run, attempts=attempts))


def pairings(rules: Ruleset, day: date) -> tuple[Pairing, ...]:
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


def days_running(kept: Callable[[date], bool], last: date) -> int:
    days = 0
    while last.toordinal() > days and kept(last - DAY * days):
        days += 1
    return days


def streak_ending(state: State, day: date) -> int:
    return days_running(lambda each: run_of(state, each).cleared, day)


def streak(state: State, today: date) -> int:
    """A streak stays alive until a whole day has been missed."""
    return streak_ending(state, today) or streak_ending(state, today - DAY)


def clear_gold(rules: Ruleset, state: State, day: date) -> int:
    """What clearing `day` pays, with that day counted in the streak."""
    days = streak_ending(state, day - DAY) + 1 if day > date.min else 1
    return evaluate(rules.gauntlet.clear_gold, min(days, rules.gauntlet.streak_cap))


def settle(draft: Draft, occasion: InGauntlet, battle: Battle, result: Result) -> None:
    if result != "won":
        return
    if not occasion.loaned:
        award_xp(draft, battle.you.card.id, battle.foe.level)
    day, run = occasion.day, run_of(draft, occasion.day)
    won = (*run.won, battle)
    cleared = len(won) == len(draft.rules.gauntlet.fights)
    draft.put(RUNS, day.isoformat(), GauntletRun(run.attempts, won, cleared))
    if cleared:
        days = streak_ending(draft, day)
        draft.tell(GauntletCleared(day, days))
        pay(draft, clear_gold(draft.rules, draft, day), "gauntlet")
        count(draft, "gauntlet")
        reach(draft, "streak", days)
        if sum(run.attempts) == len(won):
            count(draft, "first-try")
