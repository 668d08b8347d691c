"""Everything signed is a compact JWS over canonical JSON."""

import re
from contextlib import suppress
from functools import cache
from typing import Any, Literal

from app.core import canonical
from app.core.errors import BadInput, TooNew
from app.ledger.encoding import b64, unb64
from app.ledger.identity import Identity, signature_holds

Kind = Literal["event", "card", "challenge", "result", "attestation", "duel"]
VERSION = 1
_ENDING_LETTERS = 400


@cache
def header(kind: Kind) -> str:
    return b64(canonical.dumps({"alg": "EdDSA", "typ": f"gamr-{kind}"}))


def sign(identity: Identity, kind: Kind, claims: dict[str, Any]) -> str:
    signed = _signing_input(kind, identity.did, claims)
    return f"{signed}.{b64(identity.sign(signed.encode()))}"


def assemble(kind: Kind, issuer: str, claims: dict[str, Any], signature: str) -> str:
    """The token again, from claims and a signature that travelled bare."""
    return f"{_signing_input(kind, issuer, claims)}.{signature}"


def signature_of(token: str) -> str:
    return token.rpartition(".")[2]


def _signing_input(kind: Kind, issuer: str, claims: dict[str, Any]) -> str:
    return f"{header(kind)}.{b64(canonical.dumps({'v': VERSION, 'iss': issuer, **claims}))}"


def ending_if_signed(kind: Kind, token: str, ending: re.Pattern[bytes]) -> re.Match[bytes] | None:
    """How a payload ends, if its `iss` there signed it. The rest of it is never unpacked."""
    head, _, signature = token.encode(errors="replace").rpartition(b".")
    start = len(header(kind)) + 1
    start += max(0, len(head) - start - _ENDING_LETTERS) // 4 * 4
    with suppress(ValueError, BadInput):
        found, seal = ending.search(unb64(head[start:].decode())), unb64(signature.decode())
        if found and token.startswith(f"{header(kind)}."):
            return found if signature_holds(found["iss"].decode(), head, seal) else None
    return None


def verify(kind: Kind, token: str) -> dict[str, Any]:
    """The token's payload, once its signature is known to be its issuer's."""
    try:
        head, body, tail = token.split(".")
        payload, signature = unb64(body), unb64(tail)
    except ValueError as error:
        raise BadInput("It is not a signed token.") from error
    if head != header(kind):
        raise BadInput("It is not a signed Gamr {kind}.", kind=kind)
    claims = canonical.loads(payload)
    issuer, version = claims.get("iss"), claims.get("v")
    if not (
        isinstance(issuer, str) and signature_holds(issuer, f"{head}.{body}".encode(), signature)
    ):
        raise BadInput("Its signature does not match its contents.")
    if type(version) is not int or version != VERSION:
        raise TooNew("It was made by a newer version of Gamr.")
    return claims
