import json
from hashlib import sha256

import jwt
import pytest

from app.core.errors import BadInput
from app.ledger import chain, jws
from app.ledger.encoding import b64, unb64
from app.ledger.identity import Identity, public_key, signature_holds
from tests.support import shared_file

ME, OTHER = Identity(bytes(32)), Identity(b"\x01" * 32)
TOKEN = jws.sign(ME, "event", {"n": 1})
HEAD, BODY, TAIL = TOKEN.split(".")


def vectors(name):
    found = json.loads(shared_file(f"vectors/{name}.json").read_bytes())
    assert found
    return found


def test_the_did_key_vectors():
    for vector in vectors("did_key_ed25519"):
        identity = Identity(bytes.fromhex(vector["seed_hex"]))
        assert identity.did == vector["did"]
        assert public_key(vector["did"]).public_bytes_raw() == identity.public


def test_the_rfc_8032_vectors():
    for vector in vectors("rfc8032_ed25519"):
        seed, public, message, signature = (
            bytes.fromhex(vector[f"{key}_hex"])
            for key in ("seed", "public", "message", "signature")
        )
        identity = Identity(seed)
        assert (identity.public, identity.sign(message)) == (public, signature)
        assert signature_holds(identity.did, message, signature)
        assert not signature_holds(identity.did, message + b"!", signature)


def test_the_rfc_8037_vector(tmp_path):
    vector, key = vectors("rfc8037_jws_eddsa"), tmp_path / "key"
    Identity(unb64(vector["jwk"]["d"])).write(key)
    assert json.loads(key.read_bytes()) == vector["jwk"]
    signed = ".".join(b64(vector[part].encode()) for part in ("protected_header", "payload"))
    assert f"{signed}.{b64(Identity.read(key).sign(signed.encode()))}" == vector["jws"]


def test_a_stock_jose_library_verifies_events(clock):
    first = chain.seal(ME, 0, None, clock(), "begin", {})
    second = chain.seal(ME, 1, first, clock(), "use", {"id": "é"})
    assert unb64(second.split(".")[0]) == b'{"alg":"EdDSA","typ":"gamr-event"}'
    assert jwt.decode(second, public_key(ME.did), algorithms=["EdDSA"]) == {
        "v": 1,
        "iss": ME.did,
        "seq": 1,
        "prev": b64(sha256(".".join(first.split(".")[:2]).encode()).digest()),
        "at": "2027-03-01T12:00:00Z",
        "type": "use",
        "data": {"id": "é"},
    }


@pytest.mark.parametrize(
    ("token", "why"),
    [
        ("", "not a signed token"),
        (f"{TOKEN}.", "not a signed token"),
        (f"{HEAD}.🎮.{TAIL}", "not a signed token"),
        (TOKEN[:-1] + chr(ord(TOKEN[-1]) + 1), "not a signed token"),  # only its spare bits differ
        (f"{HEAD}.{BODY}.", "signature"),
        (jws.sign(ME, "card", {}), "not a signed Gamr event"),
        (jws.sign(ME, "event", {"iss": OTHER.did}), "signature"),
        (jws.sign(ME, "event", {"iss": 7}), "signature"),
        (jws.sign(ME, "event", {"iss": "did:key:z" + "0" * 47}), "did:key"),
        (jws.sign(ME, "event", {"v": 2}), "newer"),
    ],
    ids=range(10),
)
def test_a_bad_token_is_refused_with_its_reason(token, why):
    with pytest.raises(BadInput, match=why):
        jws.verify("event", token)


def test_only_a_rekey_changes_the_signer(clock):
    first = chain.seal(ME, 0, None, clock(), "begin", {})
    rekey, hunt = (chain.seal(OTHER, 1, first, clock(), kind, {}) for kind in ("rekey", "hunt"))
    chain.check_follows(chain.open_event(rekey), 1, first, ME.did)
    with pytest.raises(chain.BadEvent, match=r"Event 1 .* another key"):
        chain.check_follows(chain.open_event(hunt), 1, first, ME.did)


def test_an_event_from_another_chain_does_not_follow(clock):
    ours, theirs = (chain.seal(ME, 0, None, clock(), "begin", {"n": n}) for n in (1, 2))
    event = chain.open_event(chain.seal(ME, 1, theirs, clock(), "hunt", {}))
    with pytest.raises(chain.BadEvent, match=r"Event 1 .* does not follow"):
        chain.check_follows(event, 1, ours, ME.did)
