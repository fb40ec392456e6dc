"""Starting and stopping the server.

It is uvicorn's protocol on a socket of our own. `uvicorn.Server` would take over the terminal's signals,
exit the program if the port were busy, and wait for every stream before it stopped.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from uvicorn import Config
from uvicorn.server import ServerState

from mc_console.phones.seats.seating import Seats
from mc_console.phones.status import Address
from mc_console.phones.web import addresses, limits, routes
from mc_console.phones.web.connections import Connection
from mc_console.phones.web.guard import Guard
from mc_console.phones.web.streams import Streams
from mc_rules.core.refusals import Refusal

# Its complaints about odd requests would be printed over the screen.
logging.getLogger("uvicorn").addHandler(logging.NullHandler())
logging.getLogger("uvicorn").propagate = False

_ACCEPTED_AT_ONCE = 2
"""asyncio accepts a whole backlog in each turn of the loop, and the MC's keys wait for their turns."""
WATCH_SECONDS = 0.5
"""How often the server checks that it is still listening."""
_TRIES_TO_LISTEN_AGAIN = 10


class PhoneServer:
    def __init__(self, seats: Seats, address: str | None = None, port: int | None = None) -> None:
        """Starts listening, or raises `Refusal`. It needs a running event loop, and does everything on it."""
        self._seats = seats
        self._loop, known, last = asyncio.get_running_loop(), addresses.of_this_machine(), seats.kept
        self.address = addresses.chosen(address, last.address, known)
        self.others: Sequence[Address] = [each for each in known if each.ip != self.address]
        self._socket = addresses.listen(self.address, port, last.port)
        self.port: int = self._socket.getsockname()[1]
        has_moved = last.seats and (last.address, last.port) != (self.address, self.port)
        moved = "The address has changed, so players must scan again." if has_moved else ""
        self.doubt = addresses.doubt_about(self.address) or moved
        self._streams, self._state = Streams(seats), ServerState()
        self._config = Config(
            Guard(routes.application(seats, self._streams), self.address, self.port),
            http=Connection,
            ws="none",
            lifespan="off",
            interface="asgi3",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            h11_max_incomplete_event_size=limits.HEAD_BYTES,
        )
        self._listener: asyncio.Server | None = None
        self._running = [self._loop.create_task(each) for each in (self._listen(), self._streams.push())]

    @property
    def url(self) -> str:
        return f"http://{self.address}:{self.port}/"

    def look_again(self) -> bool:
        known = addresses.of_this_machine()
        self.others = [each for each in known if each.ip != self.address]
        return len(self.others) < len(known) or self.address.startswith("127.")

    async def _accept_connections(self) -> None:
        """Returns once the socket is closed, which Windows does to it after one aborted connection."""
        self._listener = await self._loop.create_server(
            lambda: Connection(self._config, self._state, {}),
            sock=self._socket,
            backlog=_ACCEPTED_AT_ONCE,
            start_serving=False,
        )
        await self._listener.start_serving()
        with suppress(OSError):
            self._socket.listen(addresses.BACKLOG)
        while self._socket.fileno() != -1:
            await asyncio.sleep(WATCH_SECONDS)
        self._listener.close()

    async def _open_the_port_again(self) -> bool:
        for _ in range(_TRIES_TO_LISTEN_AGAIN):
            try:
                self._socket = addresses.listen(self.address, self.port, None)
            except Refusal:
                await asyncio.sleep(WATCH_SECONDS)
            else:
                return True
        return False

    async def _listen(self) -> None:
        """Listens until it is stopped. If the port is lost for good, the MC's screen says phones are off."""
        await self._accept_connections()
        while await self._open_the_port_again():
            await self._accept_connections()
        self._seats.stop()
        self._seats.tell()

    def stop(self) -> None:
        if not self._loop.is_closed():
            self._streams.close()
            for running in self._running:
                running.cancel()
            if self._listener:
                self._listener.close()
            for connection in list(self._state.connections):
                connection.transport.abort()
            for task in self._state.tasks:  # The table may be closed before they would have finished.
                task.cancel()
        self._socket.close()
