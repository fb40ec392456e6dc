"""The page, its stream, and the few things that it can post."""

import mimetypes
import re
import secrets
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from mc_console.phones.seats import playing, showing
from mc_console.phones.seats.seating import NoSeat, Seats, TooMany
from mc_console.phones.web import limits
from mc_console.phones.web.guard import TOO_FAST, error
from mc_console.phones.web.streams import Streams
from mc_console.table import faults
from mc_rules.core.refusals import Refusal

STATIC = Path(__file__).with_name("static")
COOKIE = "mc-seat"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_COOKIE_SECONDS = 365 * 24 * 3600
_DEVICES = ("iPhone", "iPad", "Android", "TV", "Windows", "Mac", "Linux")
_SAID = {404: "There is no such page.", 405: "That page does not take that kind of request."}

# Windows takes these from its registry, where they are often wrong.
for _suffix, _type in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
    mimetypes.add_type(_type, _suffix)


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Join(_Body):
    wanted: int | Literal["new", "table"] = Field(alias="as")


class _Named(_Body):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{1,64}$")]


class _Tried(_Body):
    intent: JsonValue


class _Sent(_Named, _Tried):
    pass


B = TypeVar("B", bound=_Body)


def _token(request: Request) -> str:
    token = request.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else secrets.token_urlsafe(32)


def key_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _device(request: Request) -> str:
    """A name by which the MC can tell devices apart. None of it is the device's own text."""
    kind = next((each for each in _DEVICES if each in request.headers.get("user-agent", "")), "Device")
    return f"{kind} at .{_address(request).rpartition('.')[2]}"


def _keeping(token: str, response: Response) -> Response:
    """The page itself sets no cookie: reached by another site's link, it would replace the seat's own."""
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="strict")
    return response


class _Events(StreamingResponse):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Closes its events as soon as the device has gone, and not whenever they are collected."""
        events: Any = self.body_iterator
        async with aclosing(events):
            await super().__call__(scope, receive, send)


def application(seats: Seats, streams: Streams) -> Starlette:
    static, opening = StaticFiles(directory=STATIC), limits.Rate(*limits.STREAMS)
    joining, sending = limits.Rate(*limits.JOINS), limits.Rate(*limits.INTENTS)

    async def page(request: Request) -> Response:
        return await static.get_response("index.html", request.scope)

    async def events(request: Request) -> Response:
        if request.method == "HEAD":
            return error(405, _SAID[405])
        key = key_of(token := _token(request))
        if not opening.allows(key if seats.seat(key) else _address(request)):
            return error(429, TOO_FAST)
        try:
            streams.check_room(key)
        except TooMany as refusal:
            return error(429, str(refusal))
        return _keeping(token, _Events(streams.events(key), media_type="text/event-stream"))

    def post(path: str, shape: type[B], rate: limits.Rate, act: Callable[[str, B, Request], object]) -> Route:
        async def answer(request: Request) -> Response:
            key = key_of(token := _token(request))
            if not rate.allows(key if seats.seat(key) else _address(request)):
                return error(429, TOO_FAST)
            try:
                body = shape.model_validate_json(await request.body() or b"{}")
            except (ValidationError, ClientDisconnect):
                return error(400, "The console could not read that. Reload the page, and try again.")
            try:
                response = JSONResponse(act(key, body, request) or {})
            except Refusal as refusal:
                return error({NoSeat: 403, TooMany: 429}.get(type(refusal), 400), str(refusal))
            except Exception as fault:
                faults.record(seats.table.path.parent, f"answering a phone at {path}", fault)
                return error(500, "The console met an error. Nothing is lost.")
            return _keeping(token, response) if shape is _Join else response

        return Route(path, answer, methods=["POST"])

    async def unrouted(request: Request, problem: Exception) -> Response:
        status = problem.status_code if isinstance(problem, HTTPException) else 404
        return error(status, _SAID.get(status, _SAID[404]))

    def join(key: str, body: _Join, request: Request) -> None:
        seats.join(key, body.wanted, _device(request))

    def send(key: str, body: _Sent, request: Request) -> object:
        return showing.sent(seats, playing.submit(seats, key, body.id, body.intent))

    def withdraw(key: str, body: _Named, request: Request) -> object:
        return showing.sent(seats, playing.withdraw(seats, key, body.id))

    def explain(key: str, body: _Tried, request: Request) -> object:
        return playing.explain(seats, key, body.intent)

    handlers: dict[Any, Callable[[Request, Exception], Awaitable[Response]]] = {HTTPException: unrouted}
    return Starlette(
        routes=[
            Route("/", page),
            Route("/events", events),
            Mount("/static", static),
            post("/join", _Join, joining, join),
            post("/leave", _Body, joining, lambda key, body, request: seats.leave(key)),
            post("/intent", _Sent, sending, send),
            post("/withdraw", _Named, sending, withdraw),
            post("/preview", _Tried, limits.Rate(*limits.PREVIEWS), explain),
        ],
        exception_handlers=handlers,
    )
