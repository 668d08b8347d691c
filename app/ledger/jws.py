"""Everything signed is a compact JWS over canonical JSON."""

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


def verify(kind: Kind, token: str) -> dict[str, Any]:
    """The token's payload, once its signature is known to be its issuer's."""
    return _verified(kind, token, whole=True)


def verify_ending(kind: Kind, token: str) -> dict[str, Any]:
    """The same, but only the claims from `iss` on. What sorts before them is never unpacked."""
    return _verified(kind, token, whole=False)


def _verified(kind: Kind, token: str, *, whole: bool) -> dict[str, Any]:
    try:
        if token.count(".") != 2:
            raise ValueError("not three parts")
        start, end = token.index(".") + 1, token.rindex(".")
        skipped = 0 if whole else max(0, end - start - _ENDING_LETTERS) // 4 * 4
        payload, signature = unb64(token[start + skipped : end]), unb64(token[end + 1 :])
        signed = token[:end].encode("ascii")
    except ValueError as error:
        raise BadInput("It is not a signed token.") from error
    if token[: start - 1] != header(kind):
        raise BadInput("It is not a signed Gamr {kind}.", kind=kind)
    claims = canonical.loads(payload if whole else b"{" + payload[payload.rfind(b'"iss":') :])
    issuer, version = claims.get("iss"), claims.get("v")
    if not (isinstance(issuer, str) and signature_holds(issuer, signed, signature)):
        raise BadInput("Its signature does not match its contents.")
    if type(version) is not int or version != VERSION:
        raise TooNew("It was made by a newer version of Gamr.")
    return claims
