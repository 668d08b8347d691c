"""Lures: bought with gold, they steer the next few hunts."""

from msgspec.structs import replace

from app.poc.model.cards import Genre
from app.poc.model.ruleset import LureRules, Ruleset
from app.poc.model.tables import Lure


def lure_terms(rules: Ruleset, genre: Genre | None) -> LureRules:
    return rules.growth.genre_lure if genre else rules.growth.new_lure


def after_a_hunt(lure: Lure | None) -> Lure | None:
    """What is left of a lure once it has been used."""
    return replace(lure, hunts=lure.hunts - 1) if lure and lure.hunts > 1 else None
