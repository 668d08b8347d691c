"""Imported games as cards."""

import re

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import Stream
from app.core.text import plain
from app.poc.cards import RARITIES, Card
from app.poc.manifest import Manifest, mint
from app.poc.ruleset import Ruleset
from app.poc.state import State
from app.poc.tallies import tally

LONGEST_NAME, LONGEST_TAGLINE = 80, 100
YEARS = range(1940, 2201)
_ID = re.compile(r"import-[0-9a-f]{20}")
_EMBLEM = re.compile(r"[a-z0-9-]{1,32}")


def imported_card(rules: Ruleset, game: Manifest, verified: bool) -> Card:
    """Its rarity comes from its id, and is capped until the game is verified."""
    well_formed = (
        _ID.fullmatch(game.id)
        and _EMBLEM.fullmatch(game.emblem)
        and 0 < len(game.name) <= LONGEST_NAME
        and len(game.tagline) <= LONGEST_TAGLINE
        and (game.year is None or game.year in YEARS)
    )
    name, tagline = plain(game.name), plain(game.tagline)
    if not (well_formed and name):
        raise Refusal("That imported game's facts are not well formed.")
    weights = [rules.rarities[each].hunt_weight for each in RARITIES]
    rarity = Stream(game.id, "rarity").weighted(RARITIES, weights)
    if not verified:
        rarity = min(rarity, rules.imports.unverified_cap, key=RARITIES.index)
    return mint(rules, replace(game, name=name, tagline=tagline), rarity, "imported", game.id)


def is_verified(state: State, card_id: str) -> bool:
    return tally(state, f"verified:{card_id}") > 0
