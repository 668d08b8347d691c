"""A match as it looks from across the table."""

from msgspec.structs import replace

from app.poc.combat.facts import Strike
from app.poc.league.effects.base import Affected
from app.poc.league.facts import Fainted, Fired, Switched, Used
from app.poc.model.facts import OTHER, Fact
from app.poc.model.league import TeamBattle


def turned(battle: TeamBattle) -> TeamBattle:
    """The same battle, with the sides exchanged."""
    turns = tuple((reply, choice) for choice, reply in battle.turns)
    return replace(battle, you=battle.foe, foe=battle.you, turns=turns)


def turned_fact(fact: Fact) -> Fact:
    """What a turn told, with the sides exchanged."""
    if isinstance(fact, Strike):
        return replace(fact, by=OTHER[fact.by])
    assert isinstance(fact, Affected | Fainted | Fired | Switched | Used), "a turn tells no other"
    return replace(fact, side=OTHER[fact.side])
