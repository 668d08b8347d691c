"""A seat at a table of `gamr serve`. Served games are not logged, so they earn no rewards."""

import threading
import time
import weakref
from collections.abc import Sequence
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec

from app.arcade import IllegalMove, Line, MalformedMove, Move, Outcome, Phrase
from app.arcade.game import ArcadeGame
from app.core.errors import GamrError, Refusal
from app.poc.model.facts import Fact

T = TypeVar("T")
HOST, USUAL_PORT = "127.0.0.1", 8737
_PATIENCE, _POLL = 3, 25  # seconds
_ERRORS = {"malformed_move": MalformedMove, "illegal_move": IllegalMove}


class NoServer(Refusal):
    def __init__(self, port: int) -> None:
        super().__init__("No Gamr server answers on port {port}.", port=port)


class Seat(msgspec.Struct, frozen=True):
    name: str | None
    bot: bool


class ServedTable(msgspec.Struct, frozen=True, rename="camel"):
    id: str
    game: str
    status: str
    seats: tuple[Seat, ...]
    turn_seconds: float | None


class _Seen(ServedTable, frozen=True):
    version: int
    view: Any
    to_act: tuple[int, ...]
    outcome: Outcome | None
    messages: tuple[Line, ...]
    seconds_left: float | None = None
    heard_at: float = msgspec.field(default_factory=time.monotonic)


class _Ticket(msgspec.Struct):
    seat: int
    token: str


class _Problem(msgspec.Struct):
    code: str
    message: str


def open_tables(port: int, arcade_game: ArcadeGame) -> list[ServedTable]:
    listed = _ask(port, "GET", "", dict[str, list[ServedTable]])
    return [table for table in listed.get("sessions", []) if table.game == arcade_game.id]


def open_table(port: int, arcade_game: ArcadeGame, turn_seconds: int) -> ServedTable:
    """Every seat is left empty, for people or programs."""
    asked = {"game": arcade_game.id, "people": arcade_game.players[-1], "turnSeconds": turn_seconds}
    return _ask(port, "POST", "", ServedTable, asked)


class RemoteSession:
    """What it shows changes only in its own methods, never under the caller's feet."""

    def __init__(self, arcade_game: ArcadeGame, port: int, table_id: str, name: str) -> None:
        path = f"/{quote(table_id, safe='')}"
        ticket = _ask(port, "POST", f"{path}/join", _Ticket, {"name": name})
        self.arcade_game, self.seat = arcade_game, ticket.seat
        self.rewards: tuple[Fact, ...] = ()
        self._wire = _Wire(arcade_game, port, path, ticket.token)
        # The thread holds only the wire, so a session that is dropped gives up its seat.
        self._leave = weakref.finalize(self, self._wire.leave)
        self._seen = self._wire.latest = self._wire.ask("GET", "")
        threading.Thread(target=self._wire.follow, name="served table", daemon=True).start()

    @property
    def table(self) -> ServedTable:
        return self._seen

    @property
    def started(self) -> bool:
        return self._seen.status != "waiting"

    @property
    def names(self) -> Sequence[str]:
        return [seat.name or "" for seat in self._seen.seats]

    @property
    def view(self) -> Any:
        return self._seen.view

    @property
    def to_act(self) -> tuple[int, ...]:
        return self._seen.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self._seen.outcome

    @property
    def talk(self) -> Sequence[Line]:
        return self._seen.messages

    @property
    def seconds_left(self) -> int | None:
        left = self._seen.seconds_left
        return (
            None if left is None else max(0, round(left + self._seen.heard_at - time.monotonic()))
        )

    def start(self) -> None:
        """Fills the empty seats with bots."""
        self._seen = self._wire.ask("POST", "/start")

    def play(self, move: Move) -> None:
        self._seen = self._wire.ask("POST", "/moves", move)

    def say(self, words: str | Phrase) -> None:
        if isinstance(words, Phrase):  # the runner knows a quick phrase by its words
            words = self.arcade_game.engine.phrases[words.cue].format(**words.values)
        self._seen = self._wire.ask("POST", "/messages", {"text": words})

    def advance(self) -> bool:
        """Raises, once, if the server or the table has gone."""
        latest = self._wire.latest
        if latest.version > self._seen.version:
            self._seen = latest
            return True
        if trouble := self._wire.trouble:
            self._wire.trouble = None
            raise trouble
        return False

    def close(self) -> None:
        self._leave()


class _Wire:
    latest: _Seen

    def __init__(self, arcade_game: ArcadeGame, port: int, path: str, token: str) -> None:
        self._arcade_game, self._port, self._path, self._token = arcade_game, port, path, token
        self._left = False
        self.trouble: GamrError | None = None

    def ask(self, method: str, route: str, body: object = None, wait: int = 0) -> _Seen:
        seen = _ask(self._port, method, self._path + route, _Seen, body, self._token, wait)
        if seen.view is None:
            return seen
        try:
            view = msgspec.convert(seen.view, self._arcade_game.engine.view_type, str_keys=True)
        except msgspec.ValidationError as error:
            raise Refusal(
                "That server has another version of {name}.", name=self._arcade_game.name
            ) from error
        return msgspec.structs.replace(seen, view=view)

    def follow(self) -> None:
        try:
            while not self._left and not self.latest.outcome:
                query = f"?after={self.latest.version}&wait={_POLL}"
                self.latest = self.ask("GET", query, wait=_POLL)
        except GamrError as error:
            self.trouble = None if self._left else error

    def leave(self) -> None:
        """The server then answers the poll that is waiting, which ends the thread."""
        self._left = True
        with suppress(GamrError):
            _ask(self._port, "POST", f"{self._path}/leave", type(None), token=self._token)


def _ask(
    port: int,
    method: str,
    path: str,
    shape: type[T],
    body: object = None,
    token: str = "",
    wait: int = 0,
) -> T:
    """`http.client` reads no proxy variables and follows no redirects, so this stays here."""
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}".strip()}
    try:
        sent = None if body is None else msgspec.json.encode(body)
        with closing(HTTPConnection(HOST, port, timeout=_PATIENCE + wait)) as connection:
            connection.request(method, f"/api/sessions{path}", sent, headers)
            response = connection.getresponse()
            answer = response.read() or b"null"
        if response.status < 300:
            return msgspec.json.decode(answer, type=shape)
        problem = msgspec.json.decode(answer, type=_Problem)
    except (OSError, HTTPException, ValueError, msgspec.DecodeError) as error:
        raise NoServer(port) from error
    raise _ERRORS.get(problem.code, Refusal)("{reason}", reason=problem.message)
