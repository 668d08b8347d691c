"""Signing an original, and checking its creator's signature."""

from typing import Any

from msgspec.structs import replace

from app.content.lexicons import CURRENT_FORGE, lexicon
from app.core.errors import BadInput
from app.forge.card import read
from app.ledger import jws
from app.play.game import Game
from app.poc.model.card_sources import AnySource, Original
from app.poc.sharing.originals import Forge


def forging(game: Game, description: str, title: str = "") -> Forge:
    """The command that forges this description, signed by the player."""
    reading = read(lexicon(CURRENT_FORGE), description, title)
    if reading.refusal:
        raise reading.refusal
    original = Original(game.did, CURRENT_FORGE, reading.text, reading.title, "")
    token = jws.sign(game.identity, "card", _claims(original))
    return Forge(replace(original, signature=jws.signature_of(token)))


def check_creator(source: AnySource) -> None:
    if isinstance(source, Original):
        try:
            jws.verify(
                "card", jws.assemble("card", source.creator, _claims(source), source.signature)
            )
        except BadInput as error:
            raise BadInput("The creator's signature on that card does not hold.") from error


def _claims(original: Original) -> dict[str, Any]:
    return {"forge": original.forge, "text": original.text, "title": original.title}
