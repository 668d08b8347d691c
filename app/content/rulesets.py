"""Loads rulesets, each with its dex, from resources."""

from functools import cache
from typing import Any

import msgspec

from app import assets
from app.content.documents import arcade_manifests, document
from app.core.errors import TooNew
from app.poc.league.effects.base import read_effect
from app.poc.league.ruleset import Draws, LeagueNumbers, LeagueRuleset, Quirks, league_of
from app.poc.model.card_sources import Original
from app.poc.model.cards import Card, Genre, Manifest, Rarity
from app.poc.model.engine import Command
from app.poc.model.minting import mint
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State

# The last of each is the one that new actions are played under.
CLASSICS = ("classic-1", "classic-2")
LEAGUES = ("league-1", "league-2")


class _Catalog(msgspec.Struct):
    games: list[Manifest]


class _Roster(msgspec.Struct):
    starters: list[str]
    rarities: dict[Rarity, list[str]]


def classic() -> Ruleset:
    """The newest Classic ruleset."""
    return ruleset(CLASSICS[-1])


def league() -> LeagueRuleset:
    """The newest League ruleset."""
    return league_ruleset(LEAGUES[-1])


def league_ruleset(name: str) -> LeagueRuleset:
    return league_of(ruleset(name))


def rules_for(command: Command, state: State) -> Ruleset:
    """The ruleset of whatever the command carries on, or else the newest."""
    if pinned := command.pinned_ruleset(state):
        return ruleset(pinned)
    return league() if command.in_league else classic()


@cache
def ruleset(name: str) -> Ruleset:
    """Any released ruleset, by its name."""
    if name in LEAGUES:
        return _league(name)
    if name not in CLASSICS:
        raise TooNew("That needs the ruleset “{name}”, from a newer Gamr.", name=name)
    numbers = document(name) | document(name, "tallies") | {"forge_card": _forge_card}
    rules = msgspec.convert(numbers | {"goals": document(name, "goals")}, Ruleset, str_keys=True)
    roster = msgspec.convert(document(name, "dex"), _Roster)
    catalog = msgspec.json.decode(assets.read_bytes(f"dex/{rules.dex_file}.json"), type=_Catalog)
    rarity = {card_id: rarity for rarity, ids in roster.rarities.items() for card_id in ids}
    dex = {game.id: mint(rules, game, rarity[game.id], "dex", game.id) for game in catalog.games}
    starters = tuple(dex[card_id] for card_id in roster.starters)
    arcade = arcade_manifests(rules.arcade.file)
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
    )


def _league(name: str) -> LeagueRuleset:
    numbers = msgspec.convert(document(name), LeagueNumbers, dec_hook=read_effect)
    named = msgspec.convert(document(name, "signatures"), dict[str, tuple[str, str, Genre]])
    draws = msgspec.convert(document(name, "draws"), Draws)
    quirks = msgspec.convert(document(name, "quirks"), Quirks, dec_hook=read_effect)
    base: dict[str, Any] = msgspec.structs.asdict(ruleset(numbers.base)) | {"id": name}

    @cache
    def side_file(part: str, shape: Any) -> Any:
        return msgspec.convert(document(name, part), shape, dec_hook=read_effect)

    return LeagueRuleset(
        **base, league=numbers, draws=draws, quirks=quirks, named=named, side_file=side_file
    )


def _forge_card(rules: Ruleset, original: Original) -> Card:
    """The word lists are large, so they are only loaded when an original turns up."""
    from app.content.lexicons import lexicon
    from app.forge.card import forge

    return forge(rules, lexicon(original.forge), original.creator, original.text, original.title)
