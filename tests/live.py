"""Hosted tables on loopback, seats at them, and a line to one that a test can cut."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from hashlib import sha256

from app.ledger.identity import Identity
from app.play.arcade.remote_session import State
from app.play.arcade.served_table import HouseRules
from app.play.live.catalog import live_game
from app.play.live.seat import take_seat
from app.server.hosted.hosting import Hosting
from tests.server.serving import until
from tests.support import Clock

LOOPBACK = "127.0.0.1"


@contextmanager
def hosted(arcade_game, **rules):
    """Its clock, `hosting.clock`, moves only when the test moves it."""
    clock = Clock(0.0)
    hosting = Hosting(arcade_game, LOOPBACK, "Ada", HouseRules(**{"bot_seconds": 0} | rules), clock)
    hosting.clock = clock
    try:
        yield hosting
    finally:
        until(lambda: hosting.started)
        hosting.should_exit = True
        hosting.thread.join()


def sit(invite, name, arcade_game=None):
    """A session that has its seat, or has been turned away. The first to sit is the host."""
    identity = Identity(sha256(name.encode()).digest())
    session = take_seat(arcade_game or live_game(invite.game), invite, identity, name)
    hear(session, lambda: session.state is not State.CONNECTING)
    return session


def hear(session, condition):
    """Takes in the table's news until the condition holds."""
    until(lambda: (session.advance(), condition())[1])


def refusal(session):
    """The next thing that the table refuses."""
    found = []
    hear(session, lambda: found.extend(session.refusals()) or found)
    return found[0]


class Line:
    """Passes bytes to a loopback port. While `cut` it hangs up, and while `hung` it is silent."""

    def __init__(self, port):
        self._far, self.cut, self.hung, self.calls = port, False, False, 0
        self._listener, self._open = socket.create_server((LOOPBACK, 0)), True
        self.port = self._listener.getsockname()[1]
        self._thread = threading.Thread(target=self._answer, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open = False
        self._thread.join()

    def _answer(self):
        with self._listener:
            while self._open:
                if select.select([self._listener], [], [], 0.05)[0]:
                    self.calls += 1
                    near = self._listener.accept()[0]
                    threading.Thread(target=self._carry, args=(near,), daemon=True).start()

    def _carry(self, near):
        with near, suppress(OSError), socket.create_connection((LOOPBACK, self._far)) as far:
            other = {near: far, far: near}
            for each in other:
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while self._open and not self.cut:
                for each in select.select([] if self.hung else list(other), [], [], 0.05)[0]:
                    if self.cut or not (data := each.recv(65536)):
                        return
                    other[each].sendall(data)
