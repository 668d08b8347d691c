"""One function makes any game a card."""

from app.core.rng import Stream
from app.poc.model.cards import Card, Manifest, Rarity, Source, Stats
from app.poc.model.ruleset import Ruleset


def base_stats(rules: Ruleset, rarity: Rarity, seed: str) -> Stats:
    """Any legal split of the rarity's budget, all equally likely."""
    budget = rules.rarities[rarity].budget
    least, most = rules.stats.budget_share
    low, high = -(-budget * least // 100), budget * most // 100
    stream = Stream(seed, "stats")
    while True:
        hp, atk, defence = (stream.between(low, high) for _ in range(3))
        spd = budget - hp - atk - defence
        if low <= spd <= high:
            return Stats(hp, atk, defence, spd)


def mint(rules: Ruleset, game: Manifest, rarity: Rarity, source: Source, seed: str) -> Card:
    """A game as a card, with the base stats that its rarity and seed give."""
    return Card(
        id=game.id,
        name=game.name,
        genre=game.genre,
        rarity=rarity,
        rating=game.rating,
        year=game.year,
        tagline=game.tagline,
        emblem=game.emblem,
        base=base_stats(rules, rarity, seed),
        source=source,
        seed=seed,
    )
