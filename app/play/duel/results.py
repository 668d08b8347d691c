"""What a save brings to a duel, and the link that it makes of one."""

from msgspec.structs import replace

from app.content.rulesets import league, league_ruleset
from app.core.errors import Refusal
from app.ledger import jws
from app.play.game import Game
from app.play.links.create import shared_fighter, signed_link
from app.poc.model.card_sources import BuiltIn, SharedFighter
from app.poc.model.tables import LIBRARY, PastBattle
from app.poc.modes.duel.commands import RecordDuel
from app.poc.modes.duel.team import duel_team
from app.poc.results import DuelResult
from app.verify.duels import Claims, record_claims


def own_team(game: Game) -> tuple[SharedFighter, ...]:
    """The player's duel team, as it is sent."""
    return tuple(
        replace(shared_fighter(game, each.card.id), loadout=each.loadout)
        if game.save.get(LIBRARY, each.card.id)
        else SharedFighter(BuiltIn(each.card.id), each.level)
        for each in duel_team(league(), game.save)
    )


def signature_on(game: Game, claims: Claims) -> str:
    """The player's bare signature on something said in a duel."""
    return jws.signature_of(jws.sign(game.identity, "duel", claims))


def duel_link(game: Game, past: PastBattle, taunt: str = "") -> str:
    """The result link of a duel in the Record."""
    entry = next(game.history(past.began, past.began + 1), None)
    kept = entry and entry.command
    if not (isinstance(kept, RecordDuel) and kept.signature):
        raise Refusal("Your rival's signature never arrived, so that duel has no result link.")
    own = signature_on(game, record_claims(league_ruleset(kept.ruleset), kept.duel))
    signatures = (kept.signature, own) if kept.duel.seat_of(game.did) else (own, kept.signature)
    return signed_link(
        game, "result", kept.ruleset, taunt, result=DuelResult(kept.duel, signatures)
    )
