"""One table served on a thread, over TLS, to whoever has its invite."""

import asyncio
import math
import secrets
import socket
import threading
import time
from contextlib import closing
from functools import partial

import msgspec
import uvicorn
from fastapi import APIRouter
from uvicorn.protocols.http.h11_impl import H11Protocol

from app.arcade.game import ArcadeGame
from app.ledger.invites import LONGEST_NAME, SECRET_BYTES, Invite
from app.play.arcade.served_table import HouseRules
from app.play.arcade.wire import HOSTED_TABLE
from app.server import schemas
from app.server.api import Token, make_api
from app.server.guard import BodyLimit
from app.server.hosted.certificate import new_certificate
from app.server.hosted.gate import Gate
from app.server.hosted.table import HostedTable
from app.server.listener import Listener
from app.server.lobby import Lobby
from app.server.seating import Clock

# Seconds: for the host's last moves to arrive, and then for the guests to hear that it is over.
_LAST_MOVES, _FAREWELL = 0.5, 0.4


class Hosting(uvicorn.Server):
    """It listens on that one address from the moment that it is made until just after `stop`."""

    def __init__(
        self,
        arcade_game: ArcadeGame,
        address: str,
        host: str,
        rules: HouseRules,
        clock: Clock = time.monotonic,
    ) -> None:
        secret, (context, fingerprint) = secrets.token_bytes(SECRET_BYTES), new_certificate()
        asked = schemas.HouseRules.model_validate(msgspec.to_builtins(rules))
        self._table, self._lobby = HostedTable(arcade_game, asked, clock), Lobby({}, clock)
        self._lobby.add(self._table)
        api = make_api(self._lobby, BodyLimit)
        api.include_router(_hosts_routes(self._table))
        config = uvicorn.Config(
            Gate(api, secret),
            http=H11Protocol,
            ws="none",
            log_config=None,  # a window may have no console
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._listener = Listener(address, context)
        port, self._stop_at = self._listener.port, math.inf
        self.invite = Invite(
            address, port, secret, fingerprint, arcade_game.id, host[:LONGEST_NAME]
        )
        self.thread = threading.Thread(target=self._serve_table, name="hosting", daemon=True)
        self.thread.start()

    def stop(self) -> None:
        """Closes the table, tells the guests and stops listening. It does not wait."""
        self._stop_at = min(self._stop_at, time.monotonic() + _LAST_MOVES + _FAREWELL)

    async def on_tick(self, counter: int) -> bool:
        now = time.monotonic()
        if self._table.closed:
            self._stop_at = min(self._stop_at, now + _FAREWELL)
        elif now >= self._stop_at - _FAREWELL:
            self._table.close()
        return await super().on_tick(counter) or now >= self._stop_at

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        protocol = partial(H11Protocol, self.config, self.server_state, self.lifespan.state)
        self._answering = asyncio.create_task(self._listener.serve(protocol))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._answering.cancel()
        await asyncio.wait([self._answering])
        self._listener.close()
        self._lobby.close()  # ends the long polls, which would hold up the exit
        await super().shutdown(sockets)

    def _serve_table(self) -> None:
        with closing(self._listener):
            self.run(sockets=[])  # uvicorn opens none of its own


def _hosts_routes(table: HostedTable) -> APIRouter:
    routes = APIRouter(prefix=f"/api/sessions/{HOSTED_TABLE}")

    @routes.post("/rules")
    async def set_rules(asked: schemas.HouseRules, token: Token) -> schemas.SeatView:
        seat = table.seat_of(token)
        table.set_rules(seat, asked)
        return table.seen_from(seat)

    @routes.post("/free")
    async def free_seat(asked: schemas.Freeing, token: Token) -> schemas.SeatView:
        seat = table.seat_of(token)
        table.free(seat, asked.seat)
        return table.seen_from(seat)

    return routes
