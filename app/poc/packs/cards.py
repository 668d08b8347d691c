"""Imported games as cards."""

import re

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import Stream
from app.core.text import plain
from app.poc.model.cards import RARITIES, Card, Manifest, Rarity
from app.poc.model.minting import mint
from app.poc.model.ruleset import Ruleset

LONGEST_NAME, LONGEST_TAGLINE = 200, 100
YEARS = range(1940, 2201)
_ID = re.compile(r"import-[0-9a-f]{20}")
_EMBLEM = re.compile(r"[a-z0-9-]{1,32}")


def check_facts(game: Manifest) -> None:
    """Refuses an imported game whose id, name, emblem or year is out of bounds."""
    if not (
        _ID.fullmatch(game.id)
        and _EMBLEM.fullmatch(game.emblem)
        and len(game.name) <= LONGEST_NAME
        and plain(game.name)
        and len(game.tagline) <= LONGEST_TAGLINE
        and (game.year is None or game.year in YEARS)
    ):
        raise Refusal("That imported game's facts are not well formed.")


def import_rarity(rules: Ruleset, card_id: str, verified: bool) -> Rarity:
    """It comes from the id, and is capped until the game is verified."""
    weights = [rules.rarities[each].hunt_weight for each in RARITIES]
    rarity = Stream(card_id, "rarity").weighted(RARITIES, weights)
    return rarity if verified else min(rarity, rules.imports.unverified_cap, key=RARITIES.index)


def imported_card(rules: Ruleset, game: Manifest, verified: bool) -> Card:
    check_facts(game)
    game = replace(game, name=plain(game.name), tagline=plain(game.tagline))
    return mint(rules, game, import_rarity(rules, game.id, verified), "imported", game.id)
