"""Checking a creator's signature on an original."""

from typing import Any

from app.core.errors import BadInput
from app.ledger import jws
from app.poc.model.card_sources import AnySource, Original


def check_creator(source: AnySource) -> None:
    if isinstance(source, Original):
        try:
            jws.verify(
                "card",
                jws.assemble("card", source.creator, signed_claims(source), source.signature),
            )
        except BadInput as error:
            raise BadInput("The creator's signature on that card does not hold.") from error


def signed_claims(original: Original) -> dict[str, Any]:
    """What a creator signs."""
    return {"forge": original.forge, "text": original.text, "title": original.title}
