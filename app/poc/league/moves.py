"""A card's four League moves: two attacks of its genre, a signature move and a status move."""

from functools import lru_cache

from app.core.rng import Stream
from app.poc.league.effect import Effect
from app.poc.league.ruleset import LeagueRuleset, Role, Template
from app.poc.model.cards import GENRES, Card, Genre
from app.poc.model.ruleset import Attack


class LeagueMove(Attack, frozen=True):
    role: Role
    cooldown: int
    priority: int
    effect: Effect | None


@lru_cache(maxsize=1024)
def moveset(rules: LeagueRuleset, card: Card) -> tuple[LeagueMove, ...]:
    league, rolls = rules.league, Stream(card.seed, "league-moves")

    def draw(keys: tuple[str, ...], templates: dict[str, Template], role: Role) -> LeagueMove:
        key = rolls.pick(keys)
        return _move(league.names[card.genre][key], card.genre, role, templates[key])

    light = draw(rules.draws.light, league.light, "attack")
    heavy = draw(rules.draws.heavy, league.heavy, "attack")
    status = draw(rules.draws.statuses, league.statuses, "status")
    name, key, genre = rules.named.get(card.id) or _derived_signature(rules, card, rolls)
    return light, heavy, _move(name, genre, "signature", league.signatures[key]), status


def _derived_signature(rules: LeagueRuleset, card: Card, rolls: Stream) -> tuple[str, str, Genre]:
    key = rolls.pick(rules.draws.signatures)
    emblem = card.emblem.replace("-", " ").title()
    return f"{emblem} {rules.league.signature_words[key]}", key, rolls.pick(GENRES)


def _move(name: str, genre: Genre, role: Role, how: Template) -> LeagueMove:
    return LeagueMove(
        name, genre, how.power, how.accuracy, role, how.cooldown, how.priority, how.effect
    )
