"""Making links."""

from datetime import date
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from app.core.errors import Refusal
from app.ledger import jws, links
from app.play.game import Game
from app.play.replays import rebuild
from app.poc.battle import Battle
from app.poc.challenge import AcceptChallenge
from app.poc.gauntlet import run_of
from app.poc.records import BATTLES, LINEAGES, PastBattle
from app.poc.results import Bout, ChallengeResult, GauntletResult
from app.poc.sources import AnySource, Imported, Traveller
from app.poc.tallies import tally
from app.poc.travel import depart, source_of


def traveller(game: Game, card_id: str) -> Traveller:
    fighter, lineage = game.save.fighter(card_id), game.save.get(LINEAGES, card_id)
    source = _unverified(source_of(game.rules, game.save, fighter.card))
    generation = lineage.generation if lineage else 0
    return Traveller(source, fighter.level, fighter.stage, fighter.training, generation=generation)


def challenge_link(game: Game, card_id: str) -> str:
    return signed_link(game, "challenge", game.rules.id, fighters=[traveller(game, card_id)])


def challenge_result_link(game: Game, past: PastBattle) -> str:
    accepted, replay = next(game.history(past.began, past.began + 1)).command, rebuild(game, past)
    if not isinstance(accepted, AcceptChallenge) or past.result == "fled":
        raise Refusal("Only a challenge that was fought to its end has a result link.")
    bout = _bout(game, replay.battles[0], _unverified(accepted.challenger.source))
    return signed_link(
        game, "result", replay.rules.id, result=ChallengeResult(accepted.sender, bout)
    )


def gauntlet_result_link(game: Game, day: date) -> str:
    run = run_of(game.save, day)
    if not run.cleared:
        raise Refusal("The Gauntlet of {day} has not been cleared.", day=day)
    bouts = tuple(
        _bout(game, each, source_of(game.rules, game.save, each.foe.card)) for each in run.won
    )
    return signed_link(
        game, "result", game.rules.id, result=GauntletResult(day, run.attempts, bouts)
    )


def last_battle(game: Game, kind: str | None = None) -> PastBattle | None:
    numbers = range(tally(game.save, "battles"), 0, -1)
    battles = (game.save.get(BATTLES, str(number)) for number in numbers)
    return next((past for past in battles if past and kind in (None, past.kind)), None)


def signed_link(game: Game, kind: links.LinkKind, ruleset: str, **contents: Any) -> str:
    claims = {"ruleset": ruleset, **to_builtins(contents)}
    return links.pack(kind, jws.sign(game.identity, kind, claims))


def _unverified(source: AnySource) -> AnySource:
    return replace(source, verified=False) if isinstance(source, Imported) else source


def _bout(game: Game, battle: Battle, foe: AnySource) -> Bout:
    you = depart(source_of(game.rules, game.save, battle.you.card), battle.you)
    result: Any = battle.result
    return Bout(battle.seed, you, depart(foe, battle.foe), battle.moves, result)
