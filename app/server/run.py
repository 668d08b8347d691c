"""Runs the API on loopback. There is no setting for any other address."""

import socket

import uvicorn

from app.core.errors import Refusal
from app.play.arcade.wire import LOOPBACK
from app.server.api import make_api
from app.server.listener import why_not_bound
from app.server.lobby import Lobby


class Server(uvicorn.Server):
    """It holds its port from the moment that it is made, so its address can be told at once."""

    def __init__(self, lobby: Lobby, port: int) -> None:
        config = uvicorn.Config(
            make_api(lobby),
            log_level="warning",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        try:
            self._socket = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise Refusal(
                "Port {port} cannot be used ({why}): choose another with --port, "
                "or --port 0 for any free one.",
                port=port,
                why=why_not_bound(error),
            ) from error
        # Without it a response's body waits some 40 ms behind its headers.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._lobby = lobby
        self.port: int = self._socket.getsockname()[1]
        self.address = f"http://{LOOPBACK}:{self.port}"

    def listen(self) -> None:
        with self._socket:
            self.run([self._socket])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._lobby.close()  # ends the long polls, which would hold up the exit
        await super().shutdown(sockets)
