"""Loads rulesets, each with its dex, from resources."""

from functools import cache
from typing import Any

import msgspec

from app import assets
from app.core.errors import BadInput
from app.poc.league.ruleset import LeagueNumbers, LeagueRuleset, league_of
from app.poc.model.card_sources import Original
from app.poc.model.cards import Card, Genre, Rarity
from app.poc.model.manifest import Manifest, mint
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Command

CLASSICS = ("classic-1",)  # the last of each is the one that new actions are played under
LEAGUES = ("league-1",)


class _Catalog(msgspec.Struct):
    games: list[Manifest]


class _Roster(msgspec.Struct):
    starters: list[str]
    rarities: dict[Rarity, list[str]]


def classic() -> Ruleset:
    return ruleset(CLASSICS[-1])


def league() -> LeagueRuleset:
    return league_of(ruleset(LEAGUES[-1]))


def rules_for(command: Command) -> Ruleset:
    return league() if command.in_league else classic()


@cache
def ruleset(name: str) -> Ruleset:
    if name in LEAGUES:
        return _league(name)
    if name not in CLASSICS:
        raise BadInput("That needs the ruleset “{name}”, from a newer Gamr.", name=name)
    decode = msgspec.json.decode
    rules = decode(assets.read_bytes(f"rulesets/{name}.json"), type=Ruleset)
    roster = decode(assets.read_bytes(f"rulesets/{name}.dex.json"), type=_Roster)
    catalog = decode(assets.read_bytes(f"dex/{rules.dex_file}.json"), type=_Catalog)
    rarity = {card_id: rarity for rarity, ids in roster.rarities.items() for card_id in ids}
    dex = {game.id: mint(rules, game, rarity[game.id], "dex", game.id) for game in catalog.games}
    starters = tuple(dex[card_id] for card_id in roster.starters)
    arcade = {
        game["id"]: game for game in assets.read_json(f"arcade/{rules.arcade.file}.json")["games"]
    }
    cards = {
        game: mint(rules, msgspec.convert(arcade[game], Manifest), terms.rarity, "arcade", game)
        for game, terms in rules.arcade.games.items()
    }
    pool = dex if rules.gauntlet.pool_of == name else ruleset(rules.gauntlet.pool_of).dex
    return msgspec.structs.replace(
        rules,
        dex=dex,
        starters=starters,
        arcade_manifests=arcade,
        arcade_cards=cards,
        gauntlet_pool=tuple(pool.values()),
        forge_card=_forge_card,
    )


def _league(name: str) -> LeagueRuleset:
    decode = msgspec.json.decode
    numbers = decode(assets.read_bytes(f"rulesets/{name}.json"), type=LeagueNumbers)
    named = decode(
        assets.read_bytes(f"rulesets/{name}.signatures.json"),
        type=dict[str, tuple[str, str, Genre]],
    )
    base: dict[str, Any] = msgspec.structs.asdict(ruleset(numbers.base)) | {"id": name}
    return LeagueRuleset(**base, league=numbers, named=named)


def _forge_card(rules: Ruleset, original: Original) -> Card:
    """The word lists are large, so they are only loaded when an original turns up."""
    from app.content.lexicons import lexicon
    from app.forge.card import forge

    return forge(rules, lexicon(original.forge), original.creator, original.text, original.title)
