"""One shape describes every game, and one function makes it a card."""

from msgspec import Struct

from app.core.rng import Stream
from app.poc.model.cards import Card, Genre, Rarity, Rating, Source, Stats
from app.poc.model.ruleset import Ruleset


class Manifest(Struct, frozen=True):
    """A game's facts. It never sets stats or rarity."""

    id: str
    name: str
    genre: Genre
    rating: Rating = None
    year: int | None = None
    tagline: str = ""
    emblem: str = "gamepad"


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
