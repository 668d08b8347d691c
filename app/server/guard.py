"""Turns away web pages and oversized bodies before any route sees them."""

import re

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.server.errors import Denied, answer
from app.server.limits import LARGEST_BODY

_OUR_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?")


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope, receive)
        try:
            self.check_caller(request)
            unread: list[Message] = [{"type": "http.request", "body": await _body(request)}]
        except Denied as error:
            await answer(error)(scope, receive, send)
            return
        except ClientDisconnect:
            return

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, replay, send)

    def check_caller(self, request: Request) -> None:
        """Raises `Denied` to turn a caller away."""


class Guard(BodyLimit):
    def check_caller(self, request: Request) -> None:
        """A page can point its name at 127.0.0.1, or post across origins, but cannot hide it."""
        host = request.headers.get("host", "").lower()
        if not _OUR_HOST.fullmatch(host):
            raise Denied("foreign_host", "This server answers only to 127.0.0.1 and localhost.")
        if any(each.lower() != f"http://{host}" for each in request.headers.getlist("origin")):
            raise Denied("foreign_origin", "This server does not answer other sites' pages.")


async def _body(request: Request) -> bytes:
    """Counts what arrives, since a chunked body declares no length."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise Denied("body_too_large", "A body has at most {most} bytes.", most=LARGEST_BODY)
    return bytes(body)
