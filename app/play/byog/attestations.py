"""Signed statements about manifests, and choosing whose to trust."""

from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec

from app.core.errors import BadInput
from app.core.text import plain
from app.ledger import jws
from app.ledger.identity import Identity, public_key
from app.poc.packs.commands import Attestation, Trust

Role = Literal["author", "curator"]


class _Claims(msgspec.Struct):
    iss: str
    role: Role
    manifests: tuple[Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$", max_length=64)], ...]


def attest(identity: Identity, role: Role, digests: Sequence[str]) -> str:
    """A signed statement about the manifests with these digests."""
    return jws.sign(identity, "attestation", {"role": role, "manifests": list(digests)})


def read_attestation(token: str) -> Attestation:
    try:
        claims = msgspec.convert(jws.verify("attestation", token), _Claims)
    except msgspec.ValidationError as error:
        raise BadInput("It is not shaped like an attestation.") from error
    return Attestation(claims.iss, claims.manifests, token)


def trusting(did: str, name: str = "") -> Trust:
    """The command that trusts a did:key as it was typed."""
    did = did.strip()
    try:
        public_key(did)
    except BadInput as error:
        raise BadInput("That is not a did:key. One begins “did:key:z6Mk”.") from error
    return Trust(did, plain(name)[:40] or f"…{did[-6:]}")
