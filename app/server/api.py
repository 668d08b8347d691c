"""The routes. Those that touch tables are `async`, which keeps them on the event loop's thread."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, FastAPI, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from app import __version__
from app.core.errors import GamrError
from app.server import schemas
from app.server.descriptions import add_views, rules_of
from app.server.errors import answer_errors
from app.server.guard import BodyLimit, Guard
from app.server.limits import LONGEST_WAIT
from app.server.lobby import Lobby
from app.verify.links import Report, open_link

_TICK = 0.1
routes = APIRouter(
    prefix="/api", responses={"4XX": {"model": schemas.Problem, "description": "Nothing changed."}}
)


def make_api(lobby: Lobby, guard: type[BodyLimit] = Guard) -> FastAPI:
    async def keep_time() -> None:
        while True:
            await asyncio.sleep(_TICK)
            lobby.tick()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        ticking = asyncio.create_task(keep_time())
        yield
        ticking.cancel()

    api = FastAPI(
        title="Gamr arcade",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # both pages would load scripts from the internet
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    api.state.lobby = lobby
    api.include_router(routes)
    api.add_middleware(guard)
    answer_errors(api)
    routes_alone = api.openapi

    @cache
    def with_views() -> dict[str, Any]:
        document = routes_alone()
        add_views(document, lobby.arcade_games.values())
        return document

    api.openapi = with_views  # type: ignore[method-assign]
    return api


async def _lobby(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    return bearer.credentials if bearer else ""


TheLobby = Annotated[Lobby, Depends(_lobby)]
Token = Annotated[str, Depends(_token)]


@routes.get("/games", response_model_exclude_none=True)
async def list_games(lobby: TheLobby) -> schemas.Catalog:
    """Every game, with its rules and the JSON Schema of a move."""
    return schemas.Catalog(
        games=[
            schemas.Game(
                id=each.id,
                name=each.name,
                kind=each.manifest.get("kind", "puzzle" if each.solo else "social"),
                chat=each.manifest.get("chat"),
                min_players=each.players[0],
                max_players=each.players[-1],
                summary=each.manifest.get("summary", ""),
                rules=rules_of(each),
                move_format=each.manifest.get("moveFormat", {}),
            )
            for each in lobby.arcade_games.values()
        ]
    )


@routes.get("/sessions")
async def list_sessions(lobby: TheLobby) -> schemas.Sessions:
    """The tables that have an empty seat, oldest first."""
    return schemas.Sessions(sessions=[table.summary() for table in lobby.waiting()])


@routes.post("/sessions", status_code=201)
async def open_session(asked: schemas.NewSession, lobby: TheLobby) -> schemas.Session:
    """Opens a table. It starts when its last seat is taken."""
    return lobby.open(asked).summary()


@routes.post("/sessions/{id}/join")
async def join(id: str, asked: schemas.Joining, lobby: TheLobby) -> schemas.Ticket:
    """Takes the first empty seat, or the one that this key had. The token is given only once."""
    return lobby.table(id).join(asked.name, asked.key)


@routes.post("/sessions/{id}/start")
async def start(id: str, token: Token, lobby: TheLobby) -> schemas.SeatView:
    """Starts now, with bots in the empty seats."""
    table = lobby.table(id)
    seat = table.seat_of(token)
    table.start(seat)
    return table.seen_from(seat)


@routes.post("/sessions/{id}/again")
async def play_again(id: str, token: Token, lobby: TheLobby) -> schemas.SeatView:
    """Asks for another game, which starts once everyone who is still there has asked."""
    table = lobby.table(id)
    seat = table.seat_of(token)
    table.play_again(seat)
    return table.seen_from(seat)


@routes.post("/sessions/{id}/leave", status_code=204)
async def leave(id: str, token: Token, lobby: TheLobby) -> None:
    """Gives up the seat. If the game has started, a bot takes it."""
    table = lobby.table(id)
    table.leave(table.seat_of(token))


@routes.get("/sessions/{id}")
async def view(
    id: str,
    token: Token,
    lobby: TheLobby,
    after: Annotated[int, Query(description="Wait for a version later than this.")] = -1,
    wait: Annotated[float, Query(ge=0, le=LONGEST_WAIT, description="Seconds.")] = LONGEST_WAIT,
) -> schemas.SeatView:
    """What the token's seat sees."""
    table = lobby.table(id)
    table.seat_of(token)
    await table.wait(after, wait)
    # The table may have expired, or the seat changed hands, during the wait.
    return lobby.table(id).seen_with(token)


@routes.post("/sessions/{id}/moves")
async def play(
    id: str, move: Annotated[dict[str, Any], Body()], token: Token, lobby: TheLobby
) -> schemas.SeatView:
    """Plays a move in the game's `moveFormat`. The answer comes after the bots have replied."""
    table = lobby.table(id)
    seat = table.seat_of(token)
    table.play(seat, move)
    return table.seen_from(seat)


@routes.get("/sessions/{id}/messages")
async def list_messages(
    id: str,
    token: Token,
    lobby: TheLobby,
    skip: Annotated[int, Query(ge=0, description="How many have been read already.")] = 0,
) -> schemas.Messages:
    """The table talk, oldest first."""
    table = lobby.table(id)
    table.seat_of(token)
    return schemas.Messages(messages=table.messages()[skip:])


@routes.post("/sessions/{id}/messages")
async def say(id: str, asked: schemas.Saying, token: Token, lobby: TheLobby) -> schemas.SeatView:
    """Says something to the whole table."""
    table = lobby.table(id)
    seat = table.seat_of(token)
    table.say(seat, asked.text)
    return table.seen_from(seat)


@routes.post("/results", response_model_exclude_none=True)
def check_result(asked: schemas.ResultLink) -> schemas.Verdict:
    """Checks a result link's signature and replays its battles."""
    try:
        report = open_link(asked.link)
    except GamrError as error:
        return schemas.Verdict(holds=False, reason=str(error))
    if not isinstance(report, Report):
        return schemas.Verdict(holds=False, reason="That link is a challenge, not a result.")
    return schemas.Verdict(
        holds=True,
        sender=report.sender,
        fighter=report.you.card.name,
        foes=[foe.card.name for foe in report.foes],
        won=report.won,
    )
