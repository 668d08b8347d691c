"""An invite to a hosted table as a gamr://j/ link, and back. docs/formats.md gives its bytes."""

import base64
import struct
import zlib
from contextlib import suppress
from ipaddress import ip_address
from itertools import islice

import msgspec

from app.core.text import plain
from app.ledger.link_text import Sighting, sightings
from app.ledger.links import INVITE_LETTER, BadLink

VERSION = 1
SECRET_BYTES = 16
LONGEST_NAME = 24

_MOST_TRIED = 256
_HEAD = struct.Struct(">BH")  # the version, and the length of the whole
_FIXED = struct.Struct(f">H{SECRET_BYTES}s32s")
_CHECK = 4
_LONGEST = 512


class Invite(msgspec.Struct, frozen=True):
    """Nobody signs it, so `game` and `host` are only what its sender says."""

    address: str
    port: int
    secret: bytes
    fingerprint: bytes  # SHA-256 of the host's certificate
    game: str
    host: str

    @property
    def link(self) -> str:
        body = _FIXED.pack(self.port, self.secret, self.fingerprint)
        for field in (ip_address(self.address).packed, self.game.encode(), self.host.encode()):
            body += bytes([len(field)]) + field
        data = _HEAD.pack(VERSION, _HEAD.size + len(body) + _CHECK) + body
        return f"gamr://{INVITE_LETTER}/{_spell(data + _check(data))}"


def place_words(address: str, port: int) -> str:
    """An address and a port, as they are usually written."""
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def find_invite(text: str) -> Invite | None:
    """The first sound invite in any text. It raises if there are only unsound ones."""
    error = None
    for sighting in islice(sightings(text), _MOST_TRIED):
        if sighting.letter == INVITE_LETTER:
            try:
                return _read(sighting)
            except BadLink as problem:
                # A markdown label is often cut on purpose, so any other problem says more.
                error = error if error and error.problem != "cut" else problem
    if error:
        raise error
    return None


def _read(sighting: Sighting) -> Invite:
    digits = sighting.digits[: _digits_for(_LONGEST)]
    padded = digits.replace("?", "a") + "a" * (-len(digits) % 8)
    data = base64.b32decode(padded, casefold=True)[: len(digits) * 5 // 8]
    if len(data) < _HEAD.size:
        raise BadLink("cut")
    version, length = _HEAD.unpack_from(data)
    data = data[:length]
    if data[-_CHECK:] != _check(data[:-_CHECK]) or not digits.startswith(_spell(data)):
        short = len(sighting.surely_link(_digits_for(length))) < _digits_for(length)
        raise BadLink("cut" if short else "altered")
    if version > VERSION:
        raise BadLink("newer")
    with suppress(ValueError, IndexError, struct.error):
        if version == VERSION:
            return _unpack(data[_HEAD.size : -_CHECK])
    raise BadLink("altered")


def _unpack(body: bytes) -> Invite:
    port, secret, fingerprint = _FIXED.unpack_from(body)
    fields, rest = [], body[_FIXED.size :]
    while rest:
        fields.append(rest[1 : 1 + rest[0]])
        rest = rest[1 + rest[0] :]
    packed, game, host = fields
    address = ip_address(packed)
    many = address.is_multicast or address.is_unspecified or packed == b"\xff" * 4
    if many or not port or getattr(address, "ipv4_mapped", None):
        raise ValueError("an invite names one machine, in the plain way")
    name = plain(host.decode())[:LONGEST_NAME]
    return Invite(str(address), port, secret, fingerprint, game.decode(), name)


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECK)


def _spell(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").lower()


def _digits_for(length: int) -> int:
    return -(-length * 8 // 5)
