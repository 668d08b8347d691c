"""What a seat can say in a duel. These are the moves of the served game."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from app.core import canonical
from app.core.errors import BadInput
from app.poc.modes.duel.record import Hex32, Key, Name, SentTeam, Signature

Json = dict[str, Any]


class Message(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    pass


class Hello(Message, frozen=True, tag="hello"):
    ruleset: Annotated[str, Meta(max_length=40)]
    key: Key
    name: Name
    nonce: Hex32


class Commit(Message, frozen=True, tag="commit"):
    round: int
    digest: Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]


class Reveal(Message, frozen=True):
    round: int
    salt: Hex32


class RevealTeam(Reveal, frozen=True, tag="team"):
    team: SentTeam
    proof: Signature  # over the duel's id, by the key that the seat gave


class RevealChoice(Reveal, frozen=True, tag="choice"):
    choice: int


class GiveUp(Message, frozen=True, tag="give-up"):
    pass


class Sign(Message, frozen=True, tag="sign"):
    signature: Signature


AnyMessage = Hello | Commit | RevealTeam | RevealChoice | GiveUp | Sign


def read(move: Mapping[str, Any]) -> AnyMessage:
    """A move as a message. It must also be something that can be hashed and signed."""
    try:
        canonical.dumps(move)
        message: AnyMessage = msgspec.convert(move, AnyMessage)
    except ValueError as error:
        raise BadInput("That is not a move of a duel in this version of Gamr.") from error
    return message


def spelt(message: Message) -> Json:
    """A message as it travels, with lists for tuples."""
    move: Json = msgspec.json.decode(msgspec.json.encode(message))
    return move


def digest_of(duel_id: str, seat: int, reveal: Mapping[str, Any]) -> str:
    """The commitment to a reveal, which is of no use in another duel, seat or round."""
    return sha256(canonical.dumps([duel_id, seat, reveal])).hexdigest()
