"""Every failure leaves as JSON, with a code that programs can rely on."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from app.arcade import IllegalMove, MalformedMove
from app.core.errors import BadInput, GamrError

STATUSES = {
    "bad_request": 400,
    "malformed_move": 400,
    "wrong_token": 401,
    "foreign_host": 403,
    "foreign_origin": 403,
    "unknown_game": 404,
    "unknown_session": 404,
    "illegal_move": 409,
    "not_started": 409,
    "already_started": 409,
    "table_full": 409,
    "refused": 409,
    "body_too_large": 413,
    "too_many_messages": 429,
    "too_many_requests": 429,
    "too_many_tables": 429,
}
_CODES = {MalformedMove: "malformed_move", IllegalMove: "illegal_move", BadInput: "bad_request"}


class Denied(GamrError):
    def __init__(self, code: str, template: str, /, **values: object) -> None:
        super().__init__(template, **values)
        self.code = code


def answer(error: GamrError) -> JSONResponse:
    if isinstance(error, Denied):
        code = error.code
    else:
        code = next((code for kind, code in _CODES.items() if isinstance(error, kind)), "refused")
    headers = {"WWW-Authenticate": "Bearer"} if code == "wrong_token" else None
    return _json(STATUSES[code], code, str(error), headers)


def answer_errors(api: FastAPI) -> None:
    @api.exception_handler(GamrError)
    async def ours(_: Request, error: GamrError) -> JSONResponse:
        return answer(error)

    @api.exception_handler(RequestValidationError)
    async def misshapen(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        return answer(
            _malformed(request)(
                "That request is malformed at “{where}”: {why}. A body is application/json.",
                where=".".join(map(str, first["loc"]))[:60],
                why=first["msg"],
            )
        )

    @api.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> JSONResponse:
        status = HTTPStatus(error.status_code)
        if status is HTTPStatus.BAD_REQUEST:
            return answer(_malformed(request)("That body cannot be read as JSON."))
        words = f"{status.phrase}: /openapi.json lists the routes."
        return _json(status, status.name.lower(), words, error.headers)


def _malformed(request: Request) -> type[BadInput]:
    return MalformedMove if request.scope["path"].endswith("/moves") else BadInput


def _json(status: int, code: str, message: str, headers: Mapping[str, str] | None) -> JSONResponse:
    return JSONResponse({"code": code, "message": message}, status, headers)
