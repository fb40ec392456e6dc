"""A table that is served on loopback, with scripted devices to sit at it."""

import pytest

from mc_console.web.server import PhoneServer
from tests.web.devices import Device


@pytest.fixture
async def serve():
    tables = []

    def start(table, port=0):
        table.serve = PhoneServer
        table.enter(f"phones address=127.0.0.1 port={port}")
        tables.append(table)
        return table.phones.url

    yield start
    for table in tables:
        table.seats.stop()


@pytest.fixture
async def device():
    """Makes a device that has the page open. Given a table and who to be, it is admitted too."""
    made = []

    async def connect(url, table=None, wanted=None, token=None):
        made.append(found := Device(url, token))
        await found.open()
        if wanted:
            await found.sit(table, wanted)
        return found

    yield connect
    for each in made:
        await each.close()
