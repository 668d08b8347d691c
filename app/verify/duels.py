"""The signatures of a duel: each player's on its id as it begins, and on its record as it ends."""

from collections.abc import Mapping
from typing import Any

from msgspec import to_builtins

from app.core.errors import BadInput
from app.ledger import jws
from app.poc.league.ruleset import LeagueRuleset
from app.poc.modes.duel import messages, protocol
from app.poc.modes.duel.protocol import Duel
from app.poc.modes.duel.record import DuelRecord
from app.poc.replays import MatchReplay, duel_replay
from app.poc.results import DuelResult
from app.verify.originals import check_creator

Claims = dict[str, Any]


def entry_claims(duel_id: str) -> Claims:
    """What a player signs to show that the key is theirs."""
    return {"enters": duel_id}


def record_claims(rules: LeagueRuleset, record: DuelRecord) -> Claims:
    """What both players sign at the end."""
    return {"ruleset": rules.id, "duel": to_builtins(record)}


def checked_advance(rules: LeagueRuleset, duel: Duel, seat: int, move: Mapping[str, Any]) -> Duel:
    """The duel after a move that follows the protocol, and whose signatures hold."""
    after = protocol.advance(rules, duel, seat, move)
    match messages.read(move):
        case messages.RevealTeam(team=team, proof=proof):
            check_signature(duel.hellos[seat].key, entry_claims(duel.id), proof)
            for each in team:
                check_creator(each.source)
        case messages.Sign(signature) if duel.record:
            check_signature(duel.hellos[seat].key, record_claims(rules, duel.record), signature)
    return after


def confirm_duel(rules: LeagueRuleset, result: DuelResult, sender: str) -> MatchReplay:
    """The duel from its sender's side, once both players are known to have signed it."""
    claims = record_claims(rules, result.duel)
    for player, signature in zip(result.duel.players, result.signatures, strict=True):
        check_signature(player.key, claims, signature)
        for each in player.team:
            check_creator(each.source)
    return duel_replay(rules, result.duel, sender)


def check_signature(key: str, claims: Claims, signature: str) -> None:
    """Raises `BadInput` unless this key signed these claims."""
    try:
        jws.verify("duel", jws.assemble("duel", key, claims, signature))
    except BadInput as error:
        raise BadInput("A player's signature on that duel does not hold.") from error
