"""What stands between a hosted table and the network: the secret, and a limit on requests."""

import secrets
import time

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from app.play.arcade.wire import HOSTED_TABLE, SECRET_HEADER
from app.server.errors import Denied, answer
from app.server.hosted.allowance import Allowance
from app.server.limits import MOST_REQUESTS, REQUEST_SECONDS


class Gate:
    """Without the secret, every request gets the same empty refusal, and its body is not read."""

    def __init__(self, app: ASGIApp, secret: bytes) -> None:
        self.app, self._secret = app, secret.hex().encode()
        self._requests = Allowance(MOST_REQUESTS, REQUEST_SECONDS, time.monotonic)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(Request(scope)) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send)

    def _refusal(self, request: Request) -> Response | None:
        shown = request.headers.get(SECRET_HEADER, "").encode()
        if not secrets.compare_digest(shown, self._secret):
            return Response(status_code=403, headers={"Connection": "close"})
        try:
            self._requests.spend(request.client and request.client.host)
            if not f"{request.scope['path']}/".startswith(f"/api/sessions/{HOSTED_TABLE}/"):
                raise Denied("unknown_session", "A host serves only its own table.")
        except Denied as error:
            return answer(error)
        return None
