"""Each open page's stream of states. A page that falls behind skips to the newest, so nothing queues up."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic_core import to_json

from mc_console.phones.seats import showing
from mc_console.phones.seats.seating import Seats, TooMany
from mc_console.phones.web import limits
from mc_console.table import faults
from mc_rules.campaign.secrecy import Viewer

BEAT_SECONDS: float = 10
_BEAT = b"event: beat\ndata: {}\n\n"


@dataclass(eq=False)
class _Stream:
    key: str
    newest: bytes = b""
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class Streams:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._open: list[_Stream] = []
        self._views: dict[Viewer, bytes] = {}
        """Each viewer's view as JSON, until the campaign changes. All who have no PC share one."""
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
            state, viewer = showing.device(self._seats, stream.key)
            view = b"null" if viewer is None else self._view(viewer)
            event = b'event: state\ndata: %s,"view":%s}\n\n' % (to_json(state)[:-1], view)
        except Exception as error:
            faults.record(self._seats.table.path.parent, "drawing a phone's page", error)
            return
        if event != stream.newest:
            stream.newest = event
            stream.has_news.set()

    def _view(self, viewer: Viewer) -> bytes:
        if viewer not in self._views:
            self._views[viewer] = to_json(showing.view(self._seats, viewer))
        return self._views[viewer]

    def _end(self, stream: _Stream) -> None:
        if stream in self._open:
            self._open.remove(stream)
            stream.has_news.set()
            self._seats.connect(stream.key, -1)

    def check_room(self, key: str) -> None:
        """There is always room for a seat, however many strangers are looking."""
        unseated = sum(not self._seats.seat(stream.key) for stream in self._open)
        if unseated >= limits.UNSEATED_STREAMS and not self._seats.seat(key):
            raise TooMany("Too many devices are connected. Try again in a moment.")

    async def events(self, key: str) -> AsyncIterator[bytes]:
        # A sleeping phone leaves its old stream behind without a word.
        for old in [each for each in self._open if each.key == key][: 1 - limits.STREAMS_A_DEVICE]:
            self._end(old)
        self._open.append(stream := _Stream(key))
        self._seats.connect(key, 1)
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
                yield stream.newest if has_news else _BEAT
        finally:
            self._end(stream)
