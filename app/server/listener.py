"""A hosted table's socket. It counts connections before their handshake, which uvicorn cannot."""

import asyncio
import errno
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress

from app.play.arcade.wire import CannotListen
from app.server.limits import (
    CONNECTION_SECONDS,
    HANDSHAKE_SECONDS,
    MOST_CONNECTIONS,
    MOST_CONNECTIONS_IN_ALL,
)

_BREATH = 0.001  # seconds between callers, in which those already connected are served
# `os.strerror` does not know Windows' socket errors, and Windows' own words for them are obscure.
_REASONS = {
    errno.EADDRINUSE: "address already in use",
    errno.EADDRNOTAVAIL: "cannot assign requested address",
    errno.EACCES: "permission denied",
}


def why_not_bound(error: OSError) -> str:
    return _REASONS.get(error.errno or 0, str(error.strerror).lower())


class Listener:
    """A flood can neither use up the files that the game may open, nor keep others out."""

    def __init__(self, address: str, context: ssl.SSLContext) -> None:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        try:
            self._socket = socket.create_server((address, 0), family=family)
        except OSError as error:
            raise CannotListen(address, why_not_bound(error)) from error
        self._socket.setblocking(False)
        self._context = context
        self._callers: dict[socket.socket, str] = {}
        self.port: int = self._socket.getsockname()[1]

    async def serve(self, protocol: Callable[[], asyncio.Protocol]) -> None:
        """Answers until it is cancelled."""
        async with asyncio.TaskGroup() as handshakes:
            while True:
                with suppress(OSError):  # the caller has already hung up
                    line, (caller, *_) = await asyncio.get_running_loop().sock_accept(self._socket)
                    if self._has_room_for(caller):
                        self._callers[line] = caller
                        handshakes.create_task(self._shake_hands(line, protocol))
                    else:
                        line.close()
                await asyncio.sleep(_BREATH)

    def close(self) -> None:
        self._socket.close()

    def _has_room_for(self, caller: str) -> bool:
        self._callers = {line: each for line, each in self._callers.items() if line.fileno() >= 0}
        callers = list(self._callers.values())
        return len(callers) < MOST_CONNECTIONS_IN_ALL and callers.count(caller) < MOST_CONNECTIONS

    async def _shake_hands(
        self, line: socket.socket, protocol: Callable[[], asyncio.Protocol]
    ) -> None:
        loop = asyncio.get_running_loop()
        try:
            # Without it a response's body waits some 40 ms behind its headers.
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            transport, _ = await loop.connect_accepted_socket(
                protocol, line, ssl=self._context, ssl_handshake_timeout=HANDSHAKE_SECONDS
            )
        except OSError:
            return
        loop.call_later(CONNECTION_SECONDS, transport.abort)
