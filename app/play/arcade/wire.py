"""One request to a table's server, and what its failures mean. Every call here blocks."""

import hashlib
import ssl
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple, TypeVar

import msgspec

from app.arcade import IllegalMove, MalformedMove
from app.core.errors import GamrError, Refusal, TooNew
from app.ledger.invites import place_words

T = TypeVar("T")
LOOPBACK, USUAL_PORT = "127.0.0.1", 8737
HOSTED_TABLE, SECRET_HEADER = "hosted", "Gamr-Invite"
PATIENCE = 4  # seconds
_LARGEST_ANSWER, _LONGEST_REASON = 4 * 1024 * 1024, 300
_ERRORS = {"malformed_move": MalformedMove, "illegal_move": IllegalMove}


class Endpoint(NamedTuple):
    """`gamr serve` needs only a port. A host also has a secret, and a certificate to pin."""

    port: int
    address: str = LOOPBACK
    secret: bytes = b""
    fingerprint: bytes = b""

    def __str__(self) -> str:
        return place_words(self.address, self.port)


class NoServer(Refusal):
    def __init__(self, endpoint: Endpoint, *, refused: bool) -> None:
        self.refused = refused  # the machine is there, and nothing on it listens
        if not endpoint.secret:
            super().__init__("No Gamr server answers on port {port}.", port=endpoint.port)
        elif refused:
            super().__init__(
                "Nobody is hosting at {place} any more: ask for a new invite.", place=endpoint
            )
        else:
            super().__init__(
                "Nothing answers at {place}. You must be on the host's network or VPN, "
                "and their firewall must let Gamr in.",
                place=endpoint,
            )


class CannotListen(Refusal):
    def __init__(self, address: str, why: str) -> None:
        super().__init__("Gamr cannot listen on {address}: {why}.", address=address, why=why)


class Flooded(Refusal):
    def __init__(self) -> None:
        super().__init__("That is too much at once: wait a moment.")


class OtherVersion(TooNew):
    def __init__(self) -> None:
        super().__init__("That table runs another version of Gamr: update both to the newest.")


class _Problem(msgspec.Struct):
    code: str
    message: str


def ask(
    endpoint: Endpoint,
    method: str,
    path: str,
    shape: type[T],
    body: object = None,
    token: str = "",
    wait: float = 0,
) -> T:
    """`http.client` reads no proxy variables and follows no redirects, so it goes nowhere else."""
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}".strip()}
    if endpoint.secret:
        headers[SECRET_HEADER] = endpoint.secret.hex()
    try:
        sent = None if body is None else msgspec.json.encode(body)
        with closing(_connection(endpoint)) as connection:
            connection.connect()
            _check_certificate(connection, endpoint)
            connection.sock.settimeout(PATIENCE + wait)
            connection.request(method, f"/api/sessions{path}", sent, headers)
            response = connection.getresponse()
            answer = response.read(_LARGEST_ANSWER)
        if response.status < 300:
            return msgspec.json.decode(answer or b"null", type=shape)
        if response.status == 403 and not answer:
            raise Refusal("The host does not accept that invite: ask for a new one.")
        problem = msgspec.json.decode(answer, type=_Problem)
    except (OSError, HTTPException, ValueError, RecursionError, msgspec.DecodeError) as error:
        if endpoint.secret and isinstance(error, msgspec.ValidationError):
            raise OtherVersion from error
        raise NoServer(endpoint, refused=isinstance(error, ConnectionRefusedError)) from error
    raise _error(problem)


def _connection(endpoint: Endpoint) -> HTTPConnection:
    if not endpoint.secret:
        return HTTPConnection(endpoint.address, endpoint.port, timeout=PATIENCE)
    # No authority vouches for a friend's machine: the invite's fingerprint does.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    return HTTPSConnection(endpoint.address, endpoint.port, timeout=PATIENCE, context=context)


def _check_certificate(connection: HTTPConnection, endpoint: Endpoint) -> None:
    """Comes before the request, so an impostor never sees the secret."""
    if isinstance(connection, HTTPSConnection):
        certificate = connection.sock.getpeercert(binary_form=True) or b""
        if hashlib.sha256(certificate).digest() != endpoint.fingerprint:
            raise Refusal(
                "The machine at {place} is not the one that made the invite, so nothing was "
                "sent to it: ask for a new invite.",
                place=endpoint,
            )


def _error(problem: _Problem) -> GamrError:
    """In our own words where a player will meet it, so that it can be translated."""
    match problem.code:
        case "too_many_requests":
            return Flooded()
        case "already_started":
            return Refusal("That game has started, and has no seat for you.")
        case "table_full":
            return Refusal("That table is full.")
        case "wrong_token":
            return Refusal("Your seat was given up while you were away, or is in another window.")
        case "unknown_session":
            return Refusal("That table has expired, or its server has stopped.")
    kind = _ERRORS.get(problem.code, Refusal)
    return kind("{reason}", reason=problem.message[:_LONGEST_REASON])
