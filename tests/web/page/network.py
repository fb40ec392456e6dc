"""A relay on loopback between a browser and the console, which can misbehave as a real network does."""

import asyncio
import re
from contextlib import suppress


class Network:
    def __init__(self, port):
        self._port, self._writers = port, []
        self.cookies_to_lose = 0
        """How many of the next requests arrive without their cookie, as Safari's sometimes do."""
        self.blocks_cookies = False

    async def open(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    def close(self):
        self._server.close()
        self.cut()

    def _request(self, data):
        data = re.sub(rb"(?im)^(host: |origin: http://)[^\r]*", rb"\g<1>127.0.0.1:%d" % self._port, data)
        if self.cookies_to_lose:
            data, lost = re.subn(rb"(?im)^cookie: [^\r]*\r\n", b"", data)
            self.cookies_to_lose -= lost
        return data

    def _response(self, data):
        return re.sub(rb"(?im)^set-cookie: [^\r]*\r\n", b"", data) if self.blocks_cookies else data

    async def _relay(self, from_browser, to_browser):
        async def carry(reader, writer, changed):
            with suppress(ConnectionError):
                while data := await reader.read(2**16):
                    writer.write(changed(data))
            writer.close()

        from_console, to_console = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [to_browser, to_console]
        await asyncio.gather(
            carry(from_browser, to_console, self._request), carry(from_console, to_browser, self._response)
        )
