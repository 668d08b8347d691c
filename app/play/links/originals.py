"""Signing an original."""

from msgspec.structs import replace

from app.content.lexicons import CURRENT_FORGE, KNOWN, lexicon
from app.core.errors import Refusal
from app.forge.card import Reading, read, seed_of
from app.ledger import jws
from app.play.game import Game
from app.poc.model.card_sources import Original
from app.poc.model.engine import Command
from app.poc.model.state import Draft
from app.poc.sharing.originals import Forge, pay_for_forging
from app.verify.originals import signed_claims


class _Payment(Command, frozen=True):
    """All that the save can hold against a forging. It is only ever tried, never logged."""

    seed: str

    def run(self, draft: Draft) -> None:
        pay_for_forging(draft, self.seed)


def why_not_forge(game: Game, reading: Reading) -> Refusal | None:
    """What would stop a description that is fit to forge, found without signing it."""
    return game.why_not(_Payment(seed_of(reading.text)))


def forging(game: Game, description: str, title: str = "") -> Forge:
    """The command that forges this description, signed by the player."""
    from app.content.advice import adviser

    reading = read(lexicon(CURRENT_FORGE), description, title)
    if refusal := adviser().refusal(reading):
        raise refusal
    original = _oldest_form(game.did, reading)
    token = jws.sign(game.identity, "card", signed_claims(original))
    return Forge(replace(original, signature=jws.signature_of(token)))


def _oldest_form(creator: str, reading: Reading) -> Original:
    """Under the oldest Forge version that makes the same card, so that most friends can open it."""
    for version in KNOWN[:-1]:
        older = read(lexicon(version), reading.written, reading.title)
        if replace(older, written=reading.written) == reading:
            return Original(creator, version, older.written, older.title, "")
    return Original(creator, CURRENT_FORGE, reading.written, reading.title, "")
