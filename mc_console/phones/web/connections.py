"""One connection, with the limits that uvicorn leaves to a proxy: on time, on size and on numbers."""

import asyncio
import json
import socket
from collections import Counter
from contextlib import suppress
from http import HTTPStatus
from time import monotonic

from uvicorn.protocols.http.h11_impl import H11Protocol

from mc_console.phones.web import limits

_SLICE = 1024
_UNHEARD_MILLISECONDS = 30_000
_DISCARDED_BYTES = 2_000_000


class Connection(H11Protocol):
    _deadline: asyncio.TimerHandle | None = None
    _unread: asyncio.TimerHandle | None = None
    _received, _is_refused, _since = 0, False, 0.0

    @property
    def address(self) -> str:
        return self.client[0] if self.client else ""

    @property
    def _is_being_answered(self) -> bool:
        return bool(self.cycle) and not (self.cycle.more_body or self.cycle.response_complete)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Where the system allows it, a phone that has left without a word soon shows as away.
        with suppress(AttributeError, OSError):
            unheard = socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNHEARD_MILLISECONDS
            transport.get_extra_info("socket").setsockopt(*unheard)
        self._await_request()
        self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        for timer in filter(None, (self._deadline, self._unread)):
            timer.cancel()
        super().connection_lost(exc)

    def drop(self) -> None:
        self.connections.discard(self)
        self.transport.abort()

    def _make_room(self) -> None:
        """The address with the most connections loses its oldest idle one, so it cannot shut others out."""
        every = [each for each in self.connections if isinstance(each, Connection)]
        ((greediest, held),) = Counter(each.address for each in every).most_common(1)
        if held > limits.CONNECTIONS_AN_ADDRESS or len(every) > limits.CONNECTIONS:
            idle = (each for each in every if each.address == greediest and not each._is_being_answered)
            min(idle, key=lambda each: each._since, default=self).drop()

    def _await_request(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._received, self._since = 0, monotonic()
        self._deadline = self.loop.call_later(limits.REQUEST_SECONDS, self._time_is_up)

    def _time_is_up(self) -> None:
        if not self._is_being_answered:
            self.drop()

    def on_response_complete(self) -> None:
        self._await_request()
        super().on_response_complete()

    def data_received(self, data: bytes) -> None:
        """Parses a little at a time, and stops at a limit, so that no request holds the table up."""
        self._received += len(data)
        if self._received > limits.HEAD_BYTES + limits.BODY_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too long to send.")
        for start in range(0, len(data), _SLICE):
            if self._is_refused or self.transport.is_closing():
                break
            super().data_received(data[start : start + _SLICE])
            if any(name == b"transfer-encoding" for name, _ in self.headers or ()):
                self._refuse(HTTPStatus.LENGTH_REQUIRED, "A request must state its length.")

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        """What follows is thrown away for a while, since closing at once could lose the answer."""
        if self._received > _DISCARDED_BYTES:
            self.drop()
        elif not (self._is_refused or self.transport.is_closing()):
            self._is_refused, body = True, json.dumps({"error": why})
            if self.cycle and not self.cycle.response_complete:
                self.cycle.disconnected = self.cycle.more_body = True
                self.cycle.message_event.set()
            head = f"HTTP/1.1 {status.value} {status.phrase}\r\nconnection: close\r\n"
            head += f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
            self.transport.write(f"{head}\r\n{body}".encode())
            self._unset_keepalive_if_required()
            self._await_request()

    def pause_writing(self) -> None:
        self._unread = self.loop.call_later(limits.UNREAD_SECONDS, self.drop)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._unread:
            self._unread.cancel()
        super().resume_writing()
