"""What every request must pass before it is routed, and the headers that every answer carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mc_console.phones.web import limits

HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    # With `no-referrer`, some browsers would send the page's own requests with the origin "null".
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}
TOO_FAST = "That is too many requests. Wait a moment."


def error(status: int, sentence: str) -> JSONResponse:
    return JSONResponse({"error": sentence}, status, {"retry-after": "1"} if status == 429 else None)


class Guard:
    def __init__(self, app: ASGIApp, address: str, port: int) -> None:
        names = [address, *(["localhost"] if address.startswith("127.") else [])]
        self._app, self._rate = app, limits.Rate(*limits.REQUESTS)
        self._hosts = {f"{name}:{port}" for name in names} | (set(names) if port == 80 else set())

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._rate.allows(scope["client"][0] if scope["client"] else ""):
            return error(429, TOO_FAST)
        # Any other name is a web site's, which has been pointed at this machine.
        if host not in self._hosts:
            return error(421, "Open the address that the console shows.")
        is_reading = scope["method"] in ("GET", "HEAD")
        if origin != f"http://{host}" and not (is_reading and origin is None):
            return error(403, "Only the console's own page may send that.")
        if int(headers.get("content-length", "0")) > limits.BODY_BYTES:
            return error(413, "That is too long to send.")
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers["cache-control"] = "no-cache" if "etag" in headers else "no-store"
                if message["status"] in (421, 429):
                    headers["connection"] = "close"
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive, with_headers)
