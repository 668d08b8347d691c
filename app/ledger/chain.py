"""The log: signed events, each naming the hash of the one before."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from hashlib import sha256
from itertools import islice
from typing import Any

import msgspec

from app.core.errors import BadInput, GamrError
from app.ledger import jws
from app.ledger.encoding import b64
from app.ledger.identity import Identity

REKEY = "rekey"
_THREADS, _SHARE = 2, 125  # and how many events each reads at a time


class Event(msgspec.Struct, frozen=True):
    iss: str
    seq: int
    prev: str | None
    at: datetime
    type: str
    data: dict[str, Any]


class BadEvent(GamrError):
    def __init__(self, seq: int, why: object) -> None:
        super().__init__("Event {seq} does not verify. {why}", seq=seq, why=why)
        self.seq = seq


def digest(token: str) -> str:
    """Covers the header and payload only, so it names what was signed."""
    return b64(sha256(token.rpartition(".")[0].encode()).digest())


def seal(
    identity: Identity, seq: int, last: str | None, at: datetime, kind: str, data: dict[str, Any]
) -> str:
    """The token of the event that follows the token `last`."""
    claims = {
        "seq": seq,
        "prev": digest(last) if last else None,
        "at": at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "type": kind,
        "data": data,
    }
    return jws.sign(identity, "event", claims)


def open_event(token: str) -> Event:
    """Checks a token's signature, wherever in a log it belongs."""
    try:
        return msgspec.convert(jws.verify("event", token), Event)
    except msgspec.ValidationError as error:
        raise BadInput("It is not shaped like an event.") from error


def read(seq: int, token: str) -> Event:
    """The event that belongs at `seq`, its signature checked."""
    try:
        event = open_event(token)
    except BadInput as error:
        raise BadEvent(seq, error) from error
    if event.seq != seq:
        why = BadInput("It is missing or out of order: event {seq} is in its place.", seq=event.seq)
        raise BadEvent(seq, why)
    return event


def _read_each(numbered: list[tuple[int, str]]) -> list[tuple[str, Event | BadEvent]]:
    found: list[tuple[str, Event | BadEvent]] = []
    for seq, token in numbered:
        try:
            found.append((token, read(seq, token)))
        except BadEvent as fault:
            found.append((token, fault))
    return found


def _read_ahead(tokens: Iterable[str]) -> Iterator[tuple[str, Event | BadEvent]]:
    """Checking a signature lets go of the GIL, so threads share that work. Order is kept."""
    from concurrent.futures import ThreadPoolExecutor

    numbered = enumerate(tokens)
    with ThreadPoolExecutor(_THREADS) as pool:
        while any(shares := [list(islice(numbered, _SHARE)) for _ in range(_THREADS)]):
            for share in list(pool.map(_read_each, shares)):
                yield from share


def follow(tokens: Iterable[str]) -> Iterator[Event]:
    """Each event in turn, until one breaks the chain."""
    prev = signer = None
    for token, event in _read_ahead(tokens):
        if isinstance(event, BadEvent):
            raise event
        seq = event.seq
        if event.prev != prev:
            raise BadEvent(seq, BadInput("It does not follow from the event before it."))
        if signer not in (None, event.iss) and event.type != REKEY:
            raise BadEvent(seq, BadInput("It is signed by another key."))
        prev, signer = digest(token), event.iss
        yield event
