"""The page, its stream, and the few things that it can post.

A device is known by the token in its cookie. A token is issued only when a player asks to join, so a request
that happens to lack its cookie can never replace one.
"""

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

from mc_console.phones.seats import devices, playing
from mc_console.phones.seats.seating import CODE_LENGTH, NoSeat, Seats, TooMany
from mc_console.phones.web import limits, streams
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
_NO_COOKIE = (
    "This browser is not keeping the page's cookie, which a seat needs. Allow cookies, and try again."
)

# Windows takes these from its registry, where they are often wrong.
for _suffix, _type in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
    mimetypes.add_type(_type, _suffix)


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Coded(_Body):
    code: str = ""


class _Join(_Coded):
    wanted: int | Literal["new", "table"] = Field(alias="as")


class _Named(_Body):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{1,64}$")]


class _Tried(_Body):
    intent: JsonValue


class _Sent(_Named, _Tried):
    pass


B = TypeVar("B", bound=_Body)


class _NoCookie(Refusal):
    """The request needs a token, and came without one."""


_STATUSES: dict[type[Refusal], int] = {_NoCookie: 401, NoSeat: 403, TooMany: 429}


def key_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _token(request: Request) -> str:
    token = request.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else ""


def _key(request: Request) -> str:
    if not (token := _token(request)):
        raise _NoCookie(_NO_COOKIE)
    return key_of(token)


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _device(request: Request) -> str:
    """Returns a name by which the MC can tell devices apart. None of it is the device's own text."""
    kind = next((each for each in _DEVICES if each in request.headers.get("user-agent", "")), "Device")
    return f"{kind} at .{_address(request).rpartition('.')[2]}"


def _keep(token: str, response: Response) -> None:
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="strict")


class _Events(StreamingResponse):
    media_type = "text/event-stream"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Closes its events as soon as the device has gone, and not whenever they are collected."""
        events: Any = self.body_iterator
        async with aclosing(events):
            await super().__call__(scope, receive, send)


class _Endpoints:
    def __init__(self, seats: Seats, open_streams: Streams) -> None:
        self._seats, self._streams = seats, open_streams
        self._static = StaticFiles(directory=STATIC)
        self._opening, self._guessing = limits.Rate(*limits.STREAMS), limits.Rate(*limits.WRONG_CODES)

    def routes(self) -> list[Route | Mount]:
        joining, sending = limits.Rate(*limits.JOINS), limits.Rate(*limits.INTENTS)
        previewing = limits.Rate(*limits.PREVIEWS)
        return [
            Route("/events", self._events),
            Mount("/static", self._static),
            self._post("/token", _Coded, joining, self._issue_token),
            self._post("/join", _Join, joining, self._join),
            self._post("/leave", _Body, joining, self._leave),
            self._post("/intent", _Sent, sending, self._send),
            self._post("/withdraw", _Named, sending, self._withdraw),
            self._post("/put-away", _Named, previewing, self._put_away),
            self._post("/preview", _Tried, previewing, self._explain),
            Route("/", self._page),
            Route("/{code}", self._page),
        ]

    def _is_too_fast(self, rate: limits.Rate, request: Request) -> bool:
        """Counts a request against its seat, or with no seat against its address."""
        key = key_of(_token(request))
        return not rate.allows(key if self._seats.seat(key) else _address(request))

    def _has_the_code(self, request: Request, code: str) -> bool:
        """Checks a code, which a known device does not need. Raises `TooMany` after several wrong ones."""
        if self._seats.knows(key_of(_token(request))):
            return True
        if not code:
            return False
        if self._guessing.is_spent(_address(request)):
            raise TooMany("That is too many wrong codes. Wait ten seconds, and try again.")
        if self._seats.is_the_code(code):
            return True
        self._guessing.allows(_address(request))
        return False

    def _require_the_code(self, request: Request, code: str) -> None:
        if not self._has_the_code(request, code):
            raise NoSeat("That is not the code on the console. Scan it again.")

    async def _page(self, request: Request) -> Response:
        """Serves the page, which holds nothing of the campaign. It reads the code from its own address."""
        if len(request.path_params.get("code", "")) not in (0, CODE_LENGTH):
            return error(404, _SAID[404])
        return await self._static.get_response("index.html", request.scope)

    async def _events(self, request: Request) -> Response:
        if request.method == "HEAD":
            return error(405, _SAID[405])
        if self._is_too_fast(self._opening, request):
            return error(429, TOO_FAST)
        token, code = _token(request), request.query_params.get("code", "")
        # A device with no token still needs a key of its own, by which its stream is counted.
        caller = streams.Caller(key_of(token or secrets.token_urlsafe()), code, has_cookie=bool(token))
        try:
            if not self._has_the_code(request, code):
                state, _ = devices.device(self._seats, caller.key, code)
                return Response(streams.event(caller, state), media_type=_Events.media_type)
        except TooMany as refusal:
            locked = devices.locked(str(refusal))
            return Response(streams.event(caller, locked), media_type=_Events.media_type)
        if not self._streams.has_room(caller.key):
            return error(429, "Too many devices are connected. Try again in a moment.")
        response = _Events(self._streams.events(caller))
        if token:
            _keep(token, response)  # The cookie then lasts for as long as it is in use.
        return response

    def _post(
        self, path: str, shape: type[B], rate: limits.Rate, act: Callable[[Request, B], Response]
    ) -> Route:
        async def answer(request: Request) -> Response:
            if self._is_too_fast(rate, request):
                return error(429, TOO_FAST)
            try:
                body = shape.model_validate_json(await request.body() or b"{}")
            except (ValidationError, ClientDisconnect):
                return error(400, "The console could not read that. Reload the page, and try again.")
            try:
                return act(request, body)
            except Refusal as refusal:
                return error(_STATUSES.get(type(refusal), 400), str(refusal))
            except Exception as fault:
                faults.record(self._seats.table.path.parent, f"answering a phone at {path}", fault)
                return error(500, "The console met an error. Nothing is lost.")

        return Route(path, answer, methods=["POST"])

    def _issue_token(self, request: Request, body: _Coded) -> Response:
        """Begins joining.

        Nothing reaches the MC until the token comes back, which shows that cookies work.
        """
        self._require_the_code(request, body.code)
        response = JSONResponse({})
        _keep(_token(request) or secrets.token_urlsafe(32), response)
        return response

    def _join(self, request: Request, body: _Join) -> Response:
        key = _key(request)
        self._require_the_code(request, body.code)
        self._seats.join(key, body.wanted, _device(request))
        return JSONResponse({})

    def _leave(self, request: Request, body: _Body) -> Response:
        self._seats.leave(_key(request))
        return JSONResponse({})

    def _send(self, request: Request, body: _Sent) -> Response:
        sent = playing.submit(self._seats, _key(request), body.id, body.intent)
        return JSONResponse(devices.sent(self._seats, sent))

    def _withdraw(self, request: Request, body: _Named) -> Response:
        return JSONResponse(devices.sent(self._seats, playing.withdraw(self._seats, _key(request), body.id)))

    def _put_away(self, request: Request, body: _Named) -> Response:
        return JSONResponse(devices.sent(self._seats, playing.put_away(self._seats, _key(request), body.id)))

    def _explain(self, request: Request, body: _Tried) -> Response:
        return JSONResponse(playing.explain(self._seats, _key(request), body.intent))


async def _unrouted(request: Request, problem: Exception) -> Response:
    status = problem.status_code if isinstance(problem, HTTPException) else 404
    return error(status, _SAID.get(status, _SAID[404]))


def application(seats: Seats, open_streams: Streams) -> Starlette:
    handlers: dict[Any, Callable[[Request, Exception], Awaitable[Response]]] = {HTTPException: _unrouted}
    return Starlette(routes=_Endpoints(seats, open_streams).routes(), exception_handlers=handlers)
