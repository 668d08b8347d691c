"""The JSON that commands print. Scripts rely on it: keys may be added, never changed."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from app.content.rulesets import league, league_ruleset, ruleset
from app.poc.classic.odds import odds
from app.poc.league.moves import LeagueMove, moveset
from app.poc.league.quirks import quirk_of
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import FIRST_MOVES, Card, Fighter
from app.poc.model.league import Condition, Match
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.stats import Combatant
from app.poc.modes.hunt.wild import tracks
from app.poc.text.league_moves import quirk_words

Json = dict[str, Any]


def card(card: Card) -> Json:
    shape: Json = to_builtins(card)
    del shape["seed"]
    return shape | {"edition": card.edition, "quirk": quirk(league(), card)}


def quirk(rules: LeagueRuleset, card: Card) -> Json | None:
    found = quirk_of(rules, card)
    if found is None:
        return None
    return {"name": found.name, "text": quirk_words(rules, found), "family": found.family}


def fighter(fighter: Fighter) -> Json:
    return {
        **card(fighter.card),
        "level": fighter.level,
        "xp": fighter.xp,
        "stage": fighter.stage,
        "training": to_builtins(fighter.training),
        "loadout": fighter.loadout or FIRST_MOVES,
    }


def combatant(combatant: Combatant, hp: int) -> Json:
    stats = to_builtins(combatant.stats)
    return {**card(combatant.card), "level": combatant.level, "stats": stats, "hp": hp}


def battle(state: State) -> Json | None:
    encounter = state.player.encounter
    if encounter is None:
        return match(state.player.match) if state.player.match else None
    fight = encounter.battle
    chances = odds(ruleset(encounter.ruleset).battle, fight)
    return {
        "kind": encounter.occasion.kind,
        "turn": len(fight.moves) + 1,
        "you": combatant(fight.you, fight.your_hp),
        "foe": combatant(fight.foe, fight.foe_hp),
        "win_chance": round(chances.win, 4),
        "quickest": chances.quickest,
        "moves": [
            {
                **to_builtins(move.attack),
                "damage": [move.low, move.high],
                "finish_chance": round(move.finish, 4),
            }
            for move in chances.moves
        ],
    }


def match(match: Match) -> Json:
    fight, rules = match.battle, league_ruleset(match.ruleset)
    teams = {
        side: [
            combatant(member, condition.hp)
            | {"condition": _condition(condition), "quirk": quirk(rules, member.card)}
            for member, condition in zip(team.members, team.conditions, strict=True)
        ]
        for side, team in (("you", fight.you), ("foe", fight.foe))
    }
    moves = zip(moveset(rules, fight.you.fighter), fight.you.condition.waits, strict=True)
    return {
        "kind": match.occasion.kind,
        "turn": fight.round + 1,
        "you": teams["you"][fight.you.lead],
        "foe": teams["foe"][fight.foe.lead],
        "teams": teams,
        "moves": [league_move(move) | {"wait": wait} for move, wait in moves],
    }


def league_move(move: LeagueMove) -> Json:
    shape: Json = to_builtins(move)
    if move.effect:  # every effect has these keys, whether or not it has a use for them
        shape["effect"] = {"amount": 0, "turns": 0, "stat": None} | shape["effect"]
    return shape


def _condition(condition: Condition) -> Json:
    """Each status is also a key of its own, with its amount and its turns left."""
    pairs = {each.kind: (each.amount, each.turns) for each in condition.statuses}
    shape: Json = to_builtins({"burn": (0, 0), "guard": (0, 0), **pairs, **asdict(condition)})
    return shape


def situation(rules: Ruleset, state: State) -> Json:
    """What the player can act on next."""
    player = state.player
    offer, between_hunts = player.offer, player.active and not (player.encounter or player.match)
    return {
        "gold": player.gold,
        "lure": to_builtins(player.lure),
        "cases": player.cases,
        "battle": battle(state),
        "catch": {**card(offer.card), "level": offer.level} if offer else None,
        "tracks": tracks(rules, state) if between_hunts else None,
    }
