"""Drawing a card at random."""

from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.model.cards import Card
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.tables import LIBRARY


def by_rating(rules: Ruleset, cards: tuple[Card, ...], rolls: Stream) -> Card:
    """One of `cards`, each weighted by its age rating."""
    weights = {row.rating: row.weight for row in rules.ratings}
    return rolls.weighted(cards, [weights[card.rating] for card in cards])


def unowned(state: State, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Those that the library lacks, or all of them if it lacks none."""
    return tuple(card for card in cards if not state.get(LIBRARY, card.id)) or cards


def with_finish(rules: Ruleset, wild: Card, battle_seed: str) -> Card:
    """Now and then a Collector's Edition. It has its own stream, so no other roll changes."""
    odds = rules.hunt.edition_odds
    if odds and Stream(battle_seed, "edition").below(odds) == 0:
        return replace(wild, edition=True)
    return wild
