"""A signed token as a gamr:// link, and back.

The link is base32 of a version byte, the packed length, the signature and the deflated payload.
"""

import base64
import struct
import zlib
from contextlib import suppress
from itertools import islice
from typing import Any, Literal, NamedTuple

import msgspec

from app.core import canonical
from app.core.errors import BadInput
from app.ledger import jws
from app.ledger.encoding import b64, unb64
from app.ledger.identity import signature_holds
from app.ledger.link_text import MAX_TEXT_LENGTH, Sighting, sightings
from app.ledger.link_text import mentions_link as mentions_link

LinkKind = Literal["challenge", "result"]
Problem = Literal["none", "cut", "altered", "oversized", "newer", "invite"]

VERSION = 1
INVITE_LETTER = "j"
MAX_CHAT_LENGTH = 1900
MAX_PACKED = 16 * 1024
MAX_INFLATED = 256 * 1024

_MOST_TRIED = 256
_HEAD = struct.Struct(">BH64s")
_KINDS: dict[str, LinkKind] = {"c": "challenge", "r": "result"}
_MESSAGES: dict[Problem, str] = {
    "none": "There is no Gamr link in that.",
    "cut": "That link has been cut short: copy all of it, or ask for it again.",
    "altered": "That link has been changed since it was made: ask for it again.",
    "oversized": "That is too large to be a Gamr link.",
    "newer": "That link was made by a newer version of Gamr: update to open it.",
    "invite": "That is an invite to a live table: paste it into Gamr's window.",
}


class BadLink(BadInput):
    def __init__(self, problem: Problem) -> None:
        super().__init__(_MESSAGES[problem])
        self.problem = problem


class Link(msgspec.Struct, frozen=True):
    kind: LinkKind
    token: str
    claims: dict[str, Any]
    text: str


class _Contents(NamedTuple):
    payload: bytes
    packed_length: int


def pack(kind: LinkKind, token: str) -> str:
    """A signed token as a link."""
    _, payload, signature = map(unb64, token.split("."))
    packed = _deflate(payload)
    if len(payload) > MAX_INFLATED or len(packed) > MAX_PACKED:
        raise BadLink("oversized")
    return f"gamr://{kind[0]}/{_spell(signature, packed)}"


def unpack(text: str) -> Link:
    """The first valid link in any text."""
    problem: Problem = "oversized" if len(text) > MAX_TEXT_LENGTH else "none"
    for sighting in islice(sightings(text), _MOST_TRIED):
        try:
            return _read(sighting)
        except BadLink as error:
            # A markdown label is often cut on purpose, so any other problem says more.
            if problem in ("none", "cut"):
                problem = error.problem
    raise BadLink(problem)


def _read(sighting: Sighting) -> Link:
    digits = sighting.digits[: _digits_for(MAX_PACKED)]
    if len(digits) < _digits_for(0):
        raise BadLink("cut")
    data = _decode(digits)
    version, length, signature = _HEAD.unpack_from(data)
    packed = data[_HEAD.size :]
    try:
        contents = _inflate(packed)
    except zlib.error:
        contents = None
    except BadLink:
        if version == VERSION:
            raise
        contents = None
    link = contents and _verified(contents.payload, signature, sighting.letter)
    if not (contents and link):
        raise BadLink(_diagnose(sighting, version, length, contents))
    # The signature holds, but it covers neither the head nor the way that the payload is packed.
    kind, token, claims = link
    spelt = _spell(signature, packed[: contents.packed_length])
    if len(digits) < len(spelt):
        raise BadLink("cut")
    usual = _spell(signature, _deflate(contents.payload))
    if kind[0] != sighting.letter or not digits.startswith(spelt) or _one_apart(spelt, usual):
        cut = len(sighting.surely_link(len(spelt))) < len(spelt)
        raise BadLink("cut" if cut and digits.startswith(usual[:-2]) else "altered")
    return Link(kind, token, claims, f"gamr://{kind[0]}/{spelt}")


def _verified(
    payload: bytes, signature: bytes, letter: str
) -> tuple[LinkKind, str, dict[str, Any]] | None:
    """Tries the other kind too, which tells a changed letter from a newer version's."""
    for kind in sorted(_KINDS.values(), key=lambda kind: kind[0] != letter):
        signed = f"{jws.header(kind)}.{b64(payload)}"
        token = f"{signed}.{b64(signature)}"
        with suppress(BadInput):
            return kind, token, jws.verify(kind, token)
        if _signed_anyway(payload, signed, signature):
            raise BadLink("newer")
    return None


def _signed_anyway(payload: bytes, signed: str, signature: bytes) -> bool:
    with suppress(BadInput):
        issuer = canonical.loads(payload).get("iss")
        return isinstance(issuer, str) and signature_holds(issuer, signed.encode(), signature)
    return False


def _diagnose(sighting: Sighting, version: int, length: int, contents: _Contents | None) -> Problem:
    """What is wrong with a link whose signature does not hold."""
    if sighting.letter == INVITE_LETTER:
        return "invite"
    sure = sighting.surely_link(_digits_for(length))
    if len(sure) < _digits_for(0) and not contents:
        return "cut"
    if "?" in sure or not version or not sighting.letter:
        return "altered"
    if version > VERSION or sighting.letter not in _KINDS:
        return "newer"
    if length > MAX_PACKED:
        return "oversized"
    if len(sure) == _digits_for(length):
        return "altered"
    if contents and contents.packed_length == length and contents.payload.endswith(b"}"):
        return "altered"
    # Only a cut leaves a deflate stream that is sound as far as it goes.
    with suppress(zlib.error):
        if _inflate(_decode(sure)[_HEAD.size :]) is None:
            return "cut"
    return "altered"


def _one_apart(spelt: str, usual: str) -> bool:
    """Deflate has spare bits, so a changed character can inflate to the same payload.

    Another zlib may pack differently, but not by a single character.
    """
    return len(spelt) == len(usual) and sum(a != b for a, b in zip(spelt, usual, strict=True)) == 1


def _deflate(payload: bytes) -> bytes:
    return zlib.compress(payload, 9, wbits=-zlib.MAX_WBITS)


def _inflate(packed: bytes) -> _Contents | None:
    """None if the stream stops before its end."""
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    payload = inflater.decompress(packed, MAX_INFLATED + 1)
    if len(payload) > MAX_INFLATED:
        raise BadLink("oversized")
    return _Contents(payload, len(packed) - len(inflater.unused_data)) if inflater.eof else None


def _spell(signature: bytes, packed: bytes) -> str:
    data = _HEAD.pack(VERSION, len(packed), signature) + packed
    return base64.b32encode(data).decode().rstrip("=").lower()


def _decode(digits: str) -> bytes:
    """The whole bytes in any number of digits."""
    padded = digits.replace("?", "a") + "a" * (-len(digits) % 8)
    return base64.b32decode(padded, casefold=True)[: len(digits) * 5 // 8]


def _digits_for(packed_length: int) -> int:
    return -(-(_HEAD.size + packed_length) * 8 // 5)
