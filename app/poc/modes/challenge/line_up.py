"""Who faces whom in a Classic challenge."""

from bisect import bisect_left
from functools import cache, lru_cache

from msgspec import Struct

from app.core.errors import Refusal
from app.poc.classic.battle import begin, damage_between
from app.poc.classic.odds import win_chance
from app.poc.collection.library import own_combatant
from app.poc.combat.damage import edge
from app.poc.model.card_sources import SharedFighter
from app.poc.model.cards import Card, Fighter
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.stats import Combatant, combatant
from app.poc.sharing.challenges import matched, welcome

_NEAR = 3  # cards looked at on each side of an aim
_REPEAT = 6  # points of chance that a genre not yet offered is worth


class Loan(Struct, frozen=True):
    """A fighter to borrow, and the challenger as it would meet it."""

    you: Combatant
    foe: Combatant
    chance: float  # to win, always playing the quickest move


def line_up(
    rules: Ruleset,
    state: State,
    challenger: SharedFighter,
    full_strength: bool,
    borrowed: str | None = None,
) -> tuple[Combatant, Combatant]:
    """Your fighter and the challenger. A newcomer who names no loan takes the first."""
    if state.player.active and borrowed is None:
        you, foe = own_combatant(rules, state, state.active_fighter()), welcome(rules, challenger)
        return you, foe if full_strength else matched(rules, foe, you)
    for loan in loans(rules, challenger, full_strength):
        if borrowed in (None, loan.you.card.id):
            return loan.you, loan.foe
    raise Refusal("That fighter is not on loan for this challenge.")


@lru_cache(maxsize=16)
def loans(
    rules: Ruleset, challenger: SharedFighter, full_strength: bool = False
) -> tuple[Loan, ...]:
    """Up to three dex games that make a contest of it, the usual choice first.

    At full strength they are raised to the challenger, rather than it being matched to them.
    """
    sent, terms = welcome(rules, challenger), rules.sharing.loans

    def facing(card: Card) -> tuple[Combatant, Combatant]:
        you = combatant(rules, Fighter(card, rules.levels.starter))
        if not full_strength:
            return you, matched(rules, sent, you)
        return matched(rules, you, sent) if terms else you, sent

    @cache
    def lend(card: Card) -> Loan:
        you, foe = facing(card)
        return Loan(you, foe, win_chance(rules.battle, begin("", you, foe)))

    if terms is None:
        return (
            lend(max(rules.starters, key=lambda card: edge(rules, card.genre, sent.card.genre))),
        )

    def percent(card: Card) -> int:
        return int(lend(card).chance * 100)

    others = (card for card in rules.dex.values() if card.id != sent.card.id)
    cards = sorted(others, key=lambda card: _lead(rules, *facing(card)))
    (least, most), picked = terms.chances, list[Card]()
    for aim in terms.aims:
        at = bisect_left(cards, aim, key=percent)
        near = [each for each in cards[max(0, at - _NEAR) : at + _NEAR] if each not in picked]
        if fair := [each for each in near if least <= percent(each) < most]:
            genres = {each.genre for each in picked}
            picked.append(
                min(
                    fair,
                    key=lambda each: abs(percent(each) - aim) + _REPEAT * (each.genre in genres),
                )
            )
    return tuple(
        map(lend, picked or [min(cards, key=lambda each: abs(percent(each) - terms.aims[0]))])
    )


def _lead(rules: Ruleset, you: Combatant, foe: Combatant) -> int:
    """A quick measure that rises with the chance to win, so that few chances are worked out."""

    def staying_power(user: Combatant, target: Combatant) -> int:
        moves = rules.battle.moves[user.card.genre]
        dealt = (damage_between(rules.battle, each, user, target, False, 100) for each in moves)
        return user.stats.hp * sum(dealt)

    return 1000 * staying_power(you, foe) // staying_power(foe, you)
