"""Loads rulesets, each with its dex, from resources."""

from functools import cache

import msgspec

from app import assets
from app.core.errors import BadInput
from app.poc.cards import Card, Rarity
from app.poc.manifest import Manifest, mint
from app.poc.ruleset import Ruleset
from app.poc.sources import Original

CURRENT = "classic-1"
KNOWN = (CURRENT,)


class _Catalog(msgspec.Struct):
    games: list[Manifest]


class _Roster(msgspec.Struct):
    starters: list[str]
    rarities: dict[Rarity, list[str]]


def classic() -> Ruleset:
    """The ruleset that new actions are played under."""
    return ruleset(CURRENT)


@cache
def ruleset(name: str) -> Ruleset:
    if name not in KNOWN:
        raise BadInput("That needs the ruleset “{name}”, from a newer Gamr.", name=name)
    decode = msgspec.json.decode
    rules = decode(assets.read_bytes(f"rulesets/{name}.json"), type=Ruleset)
    roster = decode(assets.read_bytes(f"rulesets/{name}.dex.json"), type=_Roster)
    catalog = decode(assets.read_bytes(f"dex/{rules.dex_file}.json"), type=_Catalog)
    rarity = {card_id: rarity for rarity, ids in roster.rarities.items() for card_id in ids}
    dex = {game.id: mint(rules, game, rarity[game.id], "dex", game.id) for game in catalog.games}
    starters = tuple(dex[card_id] for card_id in roster.starters)
    pool = dex if rules.gauntlet.pool_of == name else ruleset(rules.gauntlet.pool_of).dex
    return msgspec.structs.replace(
        rules,
        dex=dex,
        starters=starters,
        gauntlet_pool=tuple(pool.values()),
        forge_card=_forge_card,
    )


def _forge_card(rules: Ruleset, original: Original) -> Card:
    """The word lists are large, so they are only loaded when an original turns up."""
    from app.forge.smith import forge
    from app.play.lexicons import lexicon

    return forge(rules, lexicon(original.forge), original.creator, original.text, original.title)
