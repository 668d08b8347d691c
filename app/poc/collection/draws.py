"""Drawing a card at random."""

from app.core.rng import Stream
from app.poc.model.cards import Card
from app.poc.model.ruleset import Ruleset


def by_rating(rules: Ruleset, cards: tuple[Card, ...], rolls: Stream) -> Card:
    """One of `cards`, each weighted by its age rating."""
    weights = {row.rating: row.weight for row in rules.ratings}
    return rolls.weighted(cards, [weights[card.rating] for card in cards])
