"""Each open page's stream of states. A page that falls behind skips to the newest, so nothing queues up."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic_core import to_json

from mc_console.phones.seats import devices
from mc_console.phones.seats.seating import Seats
from mc_console.phones.web import limits
from mc_console.table import faults
from mc_rules.campaign.secrecy import Viewer

BEAT_SECONDS: float = 10
_BEAT = b"event: beat\ndata: {}\n\n"


class Caller(NamedTuple):
    """A device, as its request for a stream described it."""

    key: str
    code: str
    has_cookie: bool


@dataclass(eq=False)
class _Stream:
    caller: Caller
    newest: bytes = b""
    is_locked: bool = False
    """Whether the device has lost its seat or its code, so that the newest event is its last."""
    has_news: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def key(self) -> str:
        return self.caller.key


def event(caller: Caller, state: dict[str, Any], view: bytes = b"null") -> bytes:
    """Returns the event that carries a state. Its `view` is JSON already, since devices may share one."""
    unclosed = to_json(state | {"cookie": caller.has_cookie}).removesuffix(b"}")
    return b'event: state\ndata: %s,"view":%s}\n\n' % (unclosed, view)


class Streams:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._open: list[_Stream] = []
        self._views: dict[Viewer, tuple[object, bytes]] = {}
        """Each viewer's view as JSON, with its sources, until the campaign changes."""
        self._outdated = asyncio.Event()
        seats.table.listeners.append(self._campaign_changed)
        seats.listeners.append(self._outdated.set)

    def close(self) -> None:
        self._seats.table.listeners.remove(self._campaign_changed)
        self._seats.listeners.remove(self._outdated.set)
        for stream in list(self._open):
            self._end(stream)

    def _campaign_changed(self) -> None:
        self._views.clear()
        self._outdated.set()

    async def push(self) -> None:
        """Runs for as long as the server. The MC's screen is painted first, and keys get in between pages."""
        while await self._outdated.wait():
            await self._seats.screen.painted()
            self._outdated.clear()
            for stream in list(self._open):
                if stream in self._open:
                    self._update(stream)
                    await asyncio.sleep(0)
                    await self._seats.screen.keys_handled()

    def _update(self, stream: _Stream) -> None:
        try:
            state, viewer = devices.device(self._seats, stream.key, stream.caller.code)
            view = b"null" if viewer is None else self._view(viewer)
        except Exception as error:
            faults.record(self._seats.table.path.parent, "drawing a phone's page", error)
            return
        newest = event(stream.caller, state, view)
        if newest != stream.newest:
            stream.newest, stream.is_locked = newest, state["status"] == "locked"
            stream.has_news.set()

    def _view(self, viewer: Viewer) -> bytes:
        sources = devices.view_sources(self._seats, viewer)
        if viewer not in self._views or self._views[viewer][0] != sources:
            self._views[viewer] = sources, to_json(devices.view(self._seats, viewer))
        return self._views[viewer][1]

    def _end(self, stream: _Stream) -> None:
        if stream in self._open:
            self._open.remove(stream)
            stream.has_news.set()
            self._seats.connect(stream.key, -1)

    def has_room(self, key: str) -> bool:
        """Says whether a device may open a stream. A seat always may, however many others are looking."""
        unseated = [stream for stream in self._open if not self._seats.seat(stream.key)]
        return len(unseated) < limits.UNSEATED_STREAMS or self._seats.seat(key) is not None

    async def events(self, caller: Caller) -> AsyncIterator[bytes]:
        # A sleeping phone leaves its old stream behind without a word.
        older = [each for each in self._open if each.key == caller.key]
        while len(older) >= limits.STREAMS_A_DEVICE:
            self._end(older.pop(0))
        stream = _Stream(caller)
        self._open.append(stream)
        self._seats.connect(caller.key, 1)
        try:
            self._update(stream)
            yield b"retry: 1000\n\n"
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT_SECONDS):
                        await stream.has_news.wait()
                if stream not in self._open:
                    return
                has_news = stream.has_news.is_set()
                stream.has_news.clear()
                is_the_last = has_news and stream.is_locked
                yield stream.newest if has_news else _BEAT
                if is_the_last:
                    return
        finally:
            self._end(stream)
