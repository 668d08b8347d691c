"""A card's four League moves: two attacks of its genre, a signature move and a status move."""

from functools import lru_cache

from app.core.rng import Stream
from app.poc.league.ruleset import Effect, LeagueRuleset, Role, Template
from app.poc.model.cards import GENRES, Card, Genre
from app.poc.model.ruleset import Attack


class Technique(Attack, frozen=True):
    role: Role
    cooldown: int
    priority: int
    effect: Effect | None


@lru_cache(maxsize=1024)
def moveset(rules: LeagueRuleset, card: Card) -> tuple[Technique, ...]:
    league, rolls = rules.league, Stream(card.seed, "league-moves")

    def draw(templates: dict[str, Template], role: Role) -> Technique:
        key = rolls.pick(list(templates))
        return _technique(league.names[card.genre][key], card.genre, role, templates[key])

    light, heavy = draw(league.light, "attack"), draw(league.heavy, "attack")
    status = draw(league.statuses, "status")
    name, key, genre = rules.named.get(card.id) or _derived_signature(rules, card, rolls)
    return light, heavy, _technique(name, genre, "signature", league.signatures[key]), status


def _derived_signature(rules: LeagueRuleset, card: Card, rolls: Stream) -> tuple[str, str, Genre]:
    key = rolls.pick(list(rules.league.signatures))
    emblem = card.emblem.replace("-", " ").title()
    return f"{emblem} {rules.league.signature_words[key]}", key, rolls.pick(GENRES)


def _technique(name: str, genre: Genre, role: Role, how: Template) -> Technique:
    return Technique(
        name, genre, how.power, how.accuracy, role, how.cooldown, how.priority, how.effect
    )
