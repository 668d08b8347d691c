"""Signing an original."""

from msgspec.structs import replace

from app.content.lexicons import CURRENT_FORGE, lexicon
from app.forge.card import read
from app.ledger import jws
from app.play.game import Game
from app.poc.model.card_sources import Original
from app.poc.sharing.originals import Forge
from app.verify.originals import signed_claims


def forging(game: Game, description: str, title: str = "") -> Forge:
    """The command that forges this description, signed by the player."""
    reading = read(lexicon(CURRENT_FORGE), description, title)
    if reading.refusal:
        raise reading.refusal
    original = Original(game.did, CURRENT_FORGE, reading.text, reading.title, "")
    token = jws.sign(game.identity, "card", signed_claims(original))
    return Forge(replace(original, signature=jws.signature_of(token)))
