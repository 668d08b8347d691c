"""The player's Ed25519 key and the did:key that names it."""

import json
import secrets
from functools import lru_cache
from pathlib import Path

import base58
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from app import files
from app.core.errors import BadInput, KeyTrouble, SaveError
from app.core.wording import Term
from app.ledger.encoding import b64, unb64

_DID_PREFIX = "did:key:z"
_DID_LENGTH = 56
_ED25519_MULTICODEC = b"\xed\x01"
LARGEST_KEY_FILE = 4096


class Identity:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        self._key = Ed25519PrivateKey.from_private_bytes(secret)
        self.public = self._key.public_key().public_bytes_raw()
        self.did = _DID_PREFIX + base58.b58encode(_ED25519_MULTICODEC + self.public).decode()

    @classmethod
    def mint(cls) -> "Identity":
        return cls(secrets.token_bytes(32))

    @classmethod
    def read(cls, path: Path) -> "Identity":
        try:
            with path.open("rb") as file:
                return cls(unb64(json.loads(file.read(LARGEST_KEY_FILE))["d"]))
        except (FileNotFoundError, ValueError, KeyError, TypeError, RecursionError) as error:
            raise KeyTrouble(
                "The key file {path} is missing or damaged: put back a copy of it, "
                "or run “gamr rekey” to carry on under a new key.",
                path=path,
            ) from error
        except OSError as error:
            raise SaveError(
                "The key file {path} is there, but cannot be read ({why}): check its permissions, "
                "and that no other program is holding it.",
                path=path,
                why=Term(error.strerror),
            ) from error

    def write(self, path: Path, *, overwrite: bool = False) -> None:
        """Stores the key in a file that only its owner can read."""
        files.write(path, self.jwk(), overwrite=overwrite)

    def jwk(self) -> bytes:
        """The secret key, as RFC 8037 spells it."""
        jwk = {"kty": "OKP", "crv": "Ed25519", "d": b64(self._secret), "x": b64(self.public)}
        return json.dumps(jwk).encode()

    def sign(self, message: bytes) -> bytes:
        return self._key.sign(message)


@lru_cache(maxsize=64)
def public_key(did: str) -> Ed25519PublicKey:
    try:
        if len(did) == _DID_LENGTH and did.startswith(_DID_PREFIX):
            raw = base58.b58decode(did.removeprefix(_DID_PREFIX))
            if raw.startswith(_ED25519_MULTICODEC):
                return Ed25519PublicKey.from_public_bytes(raw[2:])
    except ValueError:
        pass
    raise BadInput("Its signer is not an Ed25519 did:key.")


def signature_holds(did: str, message: bytes, signature: bytes) -> bool:
    try:
        public_key(did).verify(signature, message)
    except InvalidSignature:
        return False
    return True
