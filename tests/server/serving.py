"""A real server on a free loopback port, with a clock that only a test moves."""

import socket
import threading
import time
from contextlib import contextmanager

from app.play.arcade.catalog import built_in
from app.server.lobby import Lobby
from app.server.run import Server
from tests.support import Clock


@contextmanager
def serving():
    clock = Clock(0.0)
    server = Server(Lobby(built_in(), clock), 0)
    server.clock = clock
    thread = threading.Thread(target=server.listen, daemon=True)
    thread.start()
    try:
        yield server
    finally:
        until(lambda: server.started)
        server.should_exit = True
        thread.join()


@contextmanager
def dead_port():
    """Held so that nothing else can take it, but not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")
