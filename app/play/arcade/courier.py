"""The two threads behind a remote seat: one follows the table, and one sends in order."""

import threading
import time
from collections import deque
from contextlib import suppress
from enum import Enum, auto
from queue import SimpleQueue
from typing import Any
from urllib.parse import quote

import msgspec
from msgspec.structs import replace

from app.arcade.game import ArcadeGame
from app.core.errors import GamrError, Refusal
from app.play.arcade.served_table import SeatView, checked
from app.play.arcade.wire import Endpoint, Flooded, NoServer, ask

# Seconds. Polls are short because they also tell the table that this seat is still there.
POLL, RETRY, BETWEEN_POLLS = 4, 0.5, 0.02
GIVE_UP, GIVE_UP_IF_REFUSED = 60, 4


class State(Enum):
    CONNECTING = auto()
    LIVE = auto()
    RECONNECTING = auto()
    ENDED = auto()


class News(msgspec.Struct, frozen=True):
    seen: SeatView
    state: State = State.CONNECTING
    ending: GamrError | None = None
    moves_settled: int = 0  # how many have been played, refused or lost


class _Ticket(msgspec.Struct):
    token: str


class Courier:
    def __init__(
        self, arcade_game: ArcadeGame, endpoint: Endpoint, table_id: str, joining: dict[str, str]
    ) -> None:
        self._arcade_game, self._endpoint, self._joining = arcade_game, endpoint, joining
        self._path, self._token = f"/{quote(table_id, safe='')}", ""
        self._outbox: SimpleQueue[tuple[str, object] | None] = SimpleQueue()
        self._lock, self._stopping = threading.Lock(), threading.Event()
        self.news = News(SeatView(table_id, arcade_game.id, "waiting", (), None))
        self.refusals: deque[GamrError] = deque()
        self.sender = threading.Thread(target=self._join_and_send, name="table post", daemon=True)
        self.sender.start()

    def send(self, route: str, body: object = None) -> None:
        self._outbox.put((route, body))

    def stop(self, *, leaving: bool) -> None:
        """What was sent before still goes first."""
        self._stopping.set()
        if leaving:
            self.send("/leave")
        self._outbox.put(None)

    def _join_and_send(self) -> None:
        try:
            joining = f"{self._path}/join"
            self._token = ask(self._endpoint, "POST", joining, _Ticket, self._joining).token
        except GamrError as error:
            self._publish(state=State.ENDED, ending=error)
            return
        threading.Thread(target=self._follow, name="table news", daemon=True).start()
        while errand := self._outbox.get():
            self._post(*errand)

    def _post(self, route: str, body: object) -> None:
        if route == "/leave":
            with suppress(GamrError):
                ask(self._endpoint, "POST", self._path + route, type(None), token=self._token)
            return
        seen = None
        try:
            seen = self._ask("POST", route, body)
        except NoServer:
            # It is never sent again: if only the answer was lost, it would count twice.
            self.refusals.append(Refusal("The table did not answer, so that may not have arrived."))
        except GamrError as error:
            self.refusals.append(error)
        self._publish(seen, moves_settled=self.news.moves_settled + (route == "/moves"))

    def _follow(self) -> None:
        lost_at: float | None = None
        while not self._stopping.is_set() and self.news.state is not State.ENDED:
            wait = POLL if self.news.state is State.LIVE else 0
            try:
                seen = self._ask("GET", f"?after={self.news.seen.version}&wait={wait}", wait=wait)
            except Flooded:
                self._stopping.wait(RETRY)
            except NoServer as error:
                lost_at = lost_at or time.monotonic()
                if self.news.state is State.CONNECTING:
                    self._publish(state=State.ENDED, ending=error)
                elif time.monotonic() - lost_at > (
                    GIVE_UP_IF_REFUSED if error.refused else GIVE_UP
                ):
                    self._publish(state=State.ENDED, ending=Refusal("The table stopped answering."))
                else:
                    self._publish(state=State.RECONNECTING)
                    self._stopping.wait(RETRY)
            except GamrError as error:
                self._publish(state=State.ENDED, ending=error)
            else:
                lost_at = None
                self._publish(seen, state=State.LIVE)
                self._stopping.wait(BETWEEN_POLLS)

    def _ask(self, method: str, route: str, body: object = None, wait: float = 0) -> SeatView:
        seen = ask(self._endpoint, method, self._path + route, SeatView, body, self._token, wait)
        return checked(seen, self._arcade_game)

    def _publish(self, seen: SeatView | None = None, **changes: Any) -> None:
        with self._lock:
            if self.news.state is State.ENDED:
                return
            if seen and seen.version > self.news.seen.version:
                changes["seen"] = seen
                if ending := self._ending(seen):
                    changes |= {"state": State.ENDED, "ending": ending}
            if any(getattr(self.news, name) != value for name, value in changes.items()):
                self.news = replace(self.news, **changes)

    def _ending(self, seen: SeatView) -> GamrError | None:
        if seen.closed:
            return Refusal("{name} has closed the table.", name=seen.names[0])
        if seen.left and not self._arcade_game.engine.bots:
            return Refusal("{name} has left the table.", name=seen.names[seen.left[0]])
        return None
