"""A table that is served on loopback, with scripted devices to sit at it."""

import pytest

from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web.server import PhoneServer
from tests.web.devices import Device


@pytest.fixture
async def serve():
    tables = []

    def start(table, port=0):
        seats_of(table).serve = PhoneServer
        table.enter(f"phones address=127.0.0.1 port={port}")
        tables.append(table)
        return to_the_mc(table).url

    yield start
    for table in tables:
        seats_of(table).stop()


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
