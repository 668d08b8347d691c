"""The log: signed events, each naming the hash of the one before."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from itertools import islice
from typing import Any

import msgspec

from app.core.errors import BadInput, GamrError
from app.ledger import jws
from app.ledger.encoding import b64
from app.ledger.identity import Identity

REKEY, CHECKPOINT = "rekey", "checkpoint"
_THREADS, _SHARE = 2, 125  # and how many events each reads at a time
_SHARE_LETTERS = 2**20


class Event(msgspec.Struct, frozen=True):
    iss: str
    seq: int
    prev: str | None
    at: datetime
    type: str
    data: dict[str, Any]


class BadEvent(GamrError):
    def __init__(self, seq: int, why: GamrError) -> None:
        super().__init__("Event {seq} does not verify. {why}", seq=seq, why=why)
        self.seq, self.why = seq, why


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
    _check_place(event, seq)
    return event


def signer(seq: int, token: str) -> str:
    """Who signed the event at `seq`. A launch asks, so an import's megabytes are not unpacked."""
    if len(token) > _SHARE_LETTERS:
        with suppress(BadInput):  # `read` will say what is wrong
            claims = jws.verify_ending("event", token)
            if claims.get("seq") == seq:
                return str(claims["iss"])
    return read(seq, token).iss


def open_each(tokens: Iterable[str]) -> Iterator[tuple[str, Event | BadInput]]:
    """Each token in turn, with its event or the reason that it has none.

    Checking a signature lets go of the GIL, so threads share that work.
    """
    from concurrent.futures import ThreadPoolExecutor

    waiting = iter(tokens)
    with ThreadPoolExecutor(_THREADS) as pool:
        while any(shares := [_share(waiting) for _ in range(_THREADS)]):
            for share in list(pool.map(_open_share, shares)):
                yield from share


def check_follows(event: Event, seq: int, last: str | None, signer: str | None) -> None:
    """Raises unless `event` may stand at `seq`, after the token `last` that `signer` signed."""
    _check_place(event, seq)
    if event.prev != (digest(last) if last else None):
        raise BadEvent(seq, BadInput("It does not follow from the event before it."))
    if signer not in (None, event.iss) and event.type not in (REKEY, CHECKPOINT):
        raise BadEvent(seq, BadInput("It is signed by another key."))


def _check_place(event: Event, seq: int) -> None:
    if event.seq != seq:
        why = BadInput("It is missing or out of order: event {seq} is in its place.", seq=event.seq)
        raise BadEvent(seq, why)


def _share(tokens: Iterator[str]) -> list[str]:
    """Cut short by long tokens, so that a file of them is never held whole."""
    share, letters = [], 0
    for token in islice(tokens, _SHARE):
        share.append(token)
        if (letters := letters + len(token)) > _SHARE_LETTERS:
            break
    return share


def _open_share(tokens: list[str]) -> list[tuple[str, Event | BadInput]]:
    found: list[tuple[str, Event | BadInput]] = []
    for token in tokens:
        try:
            found.append((token, open_event(token)))
        except BadInput as fault:
            found.append((token, fault))
    return found
